-- Plays the whole of a Dabble game, with the project's own keys.

local dabble = require("dabble")

--- The keys that LÖVE has other names for.
local keyNames = { shift = "lshift", control = "lctrl", ctrl = "lctrl", alt = "lalt", esc = "escape", enter = "return" }

---@type dabble.World
local world
---@type table<string, boolean>
local down = {}

function love.load()
    world = dabble.newWorld({ game = true })
    local zoom = math.max(1, math.floor(960 / world.width))
    love.window.setMode(world.width * zoom, world.height * zoom, { resizable = true })
    love.window.setTitle(world.bundle:get("project", "name"))
end

local function holdActions()
    for _, binding in ipairs(world:getBindings()) do
        local held = false
        for _, key in ipairs(binding.keys) do
            held = held or down[keyNames[key:lower()] or key:lower()] or false
        end
        world:setAction(binding.name, held)
    end
end

---@param key string
function love.keypressed(key)
    down[key] = true
    holdActions()
end

---@param key string
function love.keyreleased(key)
    down[key] = false
    holdActions()
end

---@param dt number
function love.update(dt)
    world:update(dt)
end

function love.draw()
    local width, height = love.graphics.getDimensions()
    local zoom = math.max(1, math.floor(math.min(width / world.width, height / world.height)))
    love.graphics.translate(math.floor((width - world.width * zoom) / 2), math.floor((height - world.height * zoom) / 2))
    love.graphics.scale(zoom)
    world:draw()
end
