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

--- Raises an error at the game's own line, which is the first outside this folder.
---@param message string
function library.fail(message)
    local level, inside = 2, "@" .. folder .. "/"
    while debug.getinfo(level + 1, "S") and debug.getinfo(level, "S").source:sub(1, #inside) == inside do
        level = level + 1
    end
    error(message, level)
end

---@param wanted string
---@param value any
---@param name string What the value is, for the message.
function library.expect(wanted, value, name)
    if type(value) ~= wanted then
        library.fail(("%s must be a %s, but is %s"):format(name, wanted, tostring(value)))
    end
end

--- The place of `word` in the list.
---@param word any
---@param words string[]
---@param name string What the word is, for the message.
---@return integer
function library.choose(word, words, name)
    for i, each in ipairs(words) do
        if each == word then
            return i
        end
    end
    library.fail(('there is no %s "%s": there are %s'):format(name, tostring(word), table.concat(words, ", ")))
    return 0
end

--- Returns the options, or an empty table for none, once each key is known.
---@generic T: table
---@param options? T
---@param keys string[]
---@return T
function library.options(options, keys)
    library.expect("table", options or {}, "options")
    for key in pairs(options or {}) do
        library.choose(key, keys, "option")
    end
    return options or {}
end

--- Calls a function, which is named without `dabble_`, and raises its error.
---@param name string
---@param ... any
function library.call(name, ...)
    local converted, result = pcall(library.C["dabble_" .. name], ...)
    if not converted then
        library.fail("an argument is missing or of the wrong type " .. (result:match("%(cannot.*%)") or ""))
    elseif result ~= 0 then
        library.fail((ffi.string(library.C.dabble_error()):gsub("^dabble_[%w_]+: ", "")))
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
    library.call(name, unpack(arguments, 1, count))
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
