-- A Dabble project, and its live link.

local base = (...):gsub("bundle$", "")
local ffi = require("ffi")
local json = require(base .. "json")
---@type dabble.Library
local library = require(base .. "library")

local retrySeconds = 0.5

---@class dabble.Bundle
---@field handle integer
---@field private link? any A socket of LuaSocket's.
---@field private request? string What is yet to be sent on it.
---@field private retryAt number
local Bundle = {}
Bundle.__index = Bundle

---@param path string
---@return dabble.Bundle
function Bundle.load(path)
    local bytes = assert(love.filesystem.read(path))
    return setmetatable({ handle = library.handle("bundle_load", bytes, #bytes), retryAt = 0 }, Bundle)
end

--- `kind` is "levels", "prefabs", or "effects" for all that an instance can be.
---@param kind string
---@return string[]
function Bundle:getNames(kind)
    return json.decode(library.text("bundle_names", self.handle, kind))
end

--- A property of an asset, such as "colors.3" of "palettes/night". "project" has the settings.
---@param asset string
---@param path string
---@return any
function Bundle:get(asset, path)
    return json.decode(library.text("bundle_get", self.handle, asset, path))
end

---@param asset string
---@param path string
---@param value any
function Bundle:set(asset, path, value)
    library.call("bundle_set", self.handle, asset, path, json.encode(value))
end

---@private
function Bundle:connect()
    local port, key = ffi.new("int32_t[1]"), ffi.new("const char*[1]")
    library.call("link_open", self.handle, port, key)
    self.request = "GET /" .. ffi.string(key[0]) .. "/L%C3%96VE\r\n\r\n"
    self.retryAt = love.timer.getTime() + retrySeconds
    self.link = require("socket").tcp()
    self.link:settimeout(0)
    self.link:connect("127.0.0.1", port[0])
end

--- Takes the changes that Dabble's editor has sent. It does nothing in a .love file or a fused game.
function Bundle:pollLiveLink()
    local isDue = love.timer.getTime() >= self.retryAt
    if not self.link then
        if library.isUnpacked and isDue then
            self:connect()
        end
        return
    end
    local isOpen
    if self.request then
        self.request = not self.link:send(self.request) and self.request or nil
        isOpen = not self.request or not isDue
    else
        local whole, status, part = self.link:receive(2 ^ 26)
        local bytes = whole or part
        isOpen = status == nil or status == "timeout"
        if #bytes > 0 and library.C.dabble_link_receive(self.handle, bytes, #bytes) ~= 0 then
            print(ffi.string(library.C.dabble_error()))
            isOpen, self.retryAt = false, love.timer.getTime() + 10 * retrySeconds
        end
    end
    if not isOpen then
        self.link:close()
        self.link = nil
    end
end

--- Its worlds play on.
function Bundle:release()
    if self.link then
        self.link:close()
    end
    self.link, self.retryAt = nil, math.huge
    library.call("bundle_destroy", self.handle)
end

return Bundle
