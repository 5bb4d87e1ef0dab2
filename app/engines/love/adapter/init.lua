-- Dabble for LÖVE 11. The manual's page "LÖVE" describes it.

local base = (...):gsub("[./]init$", "") .. "."
---@type dabble.Library
local library = require(base .. "library")
---@type dabble.Bundle
local Bundle = require(base .. "bundle")
---@type dabble.World
local World = require(base .. "world")

local dabble = { loadBundle = Bundle.load }

---@type dabble.Bundle?
local exported

---@param options? dabble.WorldOptions
---@return dabble.World
function dabble.newWorld(options)
    options = library.options(options, { "game", "level", "bundle", "live", "sound" })
    if options.bundle then
        return World.new(options.bundle, options)
    end
    exported = exported or Bundle.load(library.folder .. "/game.zip")
    return World.new(exported, options)
end

return dabble
