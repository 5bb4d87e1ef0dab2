-- The C library, through LuaJIT's FFI. `dabble.h`, beside this file, describes its functions.

local ffi = require("ffi")

---@type string
local folder = (...):gsub("[./]library$", ""):gsub("%.", "/")

--- The header, less what only a C compiler understands.
---@return string
local function declarations()
    local header = assert(love.filesystem.read(folder .. "/dabble.h"))
    return (header:gsub("#ifdef __cplusplus.-#endif", ""):gsub("\n#[^\n]*", ""):gsub("DABBLE_API", ""))
end

--- Whether the game runs from a folder, and not from a .love file or a fused program.
local isUnpacked = not love.filesystem.isFused()
    and not love.filesystem.getSource():lower():match("%.love$")
    and not love.filesystem.getSource():lower():match("%.zip$")

--- The system cannot load a library from an archive, so that is first copied to the save folder.
---@return string
local function libraryPath()
    local name = ffi.os == "Windows" and "dabble.dll" or "libdabble.so"
    local file = folder .. "/" .. name
    assert(love.filesystem.getInfo(file), "Dabble has no library for " .. ffi.os .. ": " .. file)
    if isUnpacked then
        return love.filesystem.getRealDirectory(file) .. "/" .. file
    end
    local bytes = assert(love.filesystem.read(file))
    if love.filesystem.read(name) ~= bytes then
        assert(love.filesystem.write(name, bytes))
    end
    return love.filesystem.getSaveDirectory() .. "/" .. name
end

ffi.cdef(declarations())

---@class dabble.Library
local library = { folder = folder, isUnpacked = isUnpacked, C = ffi.load(libraryPath()) }

--- Calls a function, which is named without `dabble_`, and raises its error.
---@param name string
---@param ... any
function library.call(name, ...)
    if library.C["dabble_" .. name](...) ~= 0 then
        error(ffi.string(library.C.dabble_error()), 3)
    end
end

---@type table<string, ffi.cdata*>
local results = {}

--- Calls a function whose last argument is a pointer to `type`, and returns what it wrote there. A
--- struct lasts until the next call with the same type.
---@param type string
---@param name string
---@param ... any
---@return any
function library.ask(type, name, ...)
    results[type] = results[type] or ffi.new(type .. "[1]")
    local arguments, count = { ... }, select("#", ...) + 1
    arguments[count] = results[type]
    if library.C["dabble_" .. name](unpack(arguments, 1, count)) ~= 0 then
        error(ffi.string(library.C.dabble_error()), 3)
    end
    return results[type][0]
end

---@param name string
---@param ... any
---@return integer
function library.handle(name, ...)
    return library.ask("uint32_t", name, ...)
end

---@param name string
---@param ... any
---@return string
function library.text(name, ...)
    return ffi.string(library.ask("const char*", name, ...))
end

return library
