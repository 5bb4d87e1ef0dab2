-- Plays the whole of a Dabble game, with the project's own keys and buttons.

local dabble = require("dabble")

--- The keys that LÖVE has other names for.
local keyNames = { shift = "lshift", control = "lctrl", ctrl = "lctrl", alt = "lalt", esc = "escape", enter = "return" }
--- The keys that go by place. Each one's character is its scancode.
local places = "1234567890-=qwertyuiop[]asdfghjkl;'`\\zxcvbnm,./"
---@type table<string, love.GamepadButton>
local buttons = {
    south = "a", east = "b", west = "x", north = "y", left = "dpleft", right = "dpright", up = "dpup", down = "dpdown",
    left_shoulder = "leftshoulder", right_shoulder = "rightshoulder", start = "start", back = "back",
}
---@type table<string, [love.GamepadAxis, number]> An axis, and the way that it is tilted.
local axes = {
    left = { "leftx", -1 }, right = { "leftx", 1 }, up = { "lefty", -1 }, down = { "lefty", 1 },
    left_trigger = { "triggerleft", 1 }, right_trigger = { "triggerright", 1 },
}

---@type dabble.World, dabble.View
local world, view
---@type table<string, boolean>
local down = {}
local progressFile, stored = "progress.json", ""

function love.load()
    world = dabble.newWorld({ game = true })
    view = world:newView({ camera = "game" })
    local zoom = math.max(1, math.floor(960 / world.width))
    love.window.setMode(world.width * zoom, world.height * zoom, { resizable = true })
    love.window.setTitle(world.bundle:get("project", "name"))
    love.filesystem.setIdentity(world.bundle:get("project", "id"):gsub("%W", "_") .. "_dabble")
    if love.filesystem.getInfo(progressFile) then
        pcall(world.setProgress, world, (love.filesystem.read(progressFile)))
    end
    stored = world:getProgress()
    for place in places:gmatch(".") do
        world:labelKey(place, love.keyboard.getKeyFromScancode(place))
    end
end

---@param button string
---@return boolean
local function isButtonDown(button)
    for _, pad in ipairs(love.joystick.getJoysticks()) do
        if buttons[button] and pad:isGamepadDown(buttons[button])
            or axes[button] and pad:getGamepadAxis(axes[button][1]) * axes[button][2] > 0.4 then
            return true
        end
    end
    return false
end

local function holdActions()
    for _, binding in ipairs(world:getBindings()) do
        local held = false
        for _, key in ipairs(binding.keys) do
            held = held or down[keyNames[key:lower()] or key:lower()] or false
        end
        for _, button in ipairs(binding.buttons) do
            held = held or isButtonDown(button)
        end
        world:setAction(binding.name, held)
    end
end

love.gamepadreleased, love.gamepadaxis = holdActions, holdActions

function love.gamepadpressed()
    world:useDevice("gamepad")
    holdActions()
end

---@param key string
---@param scancode string
---@param isDown boolean
local function noteKey(key, scancode, isDown)
    down[#scancode == 1 and scancode or key] = isDown
    holdActions()
end

---@param key string
---@param scancode string
function love.keypressed(key, scancode)
    world:useDevice("keyboard")
    world:pressKey(#scancode == 1 and scancode or ({ lshift = "shift", lctrl = "ctrl", lalt = "alt" })[key] or key)
    noteKey(key, scancode, true)
end

---@param key string
---@param scancode string
function love.keyreleased(key, scancode)
    noteKey(key, scancode, false)
end

--- From the game's pixels to the window's.
---@return love.Transform
local function fit()
    local width, height = love.graphics.getDimensions()
    local zoom = math.max(1, math.floor(math.min(width / world.width, height / world.height)))
    local left, top = (width - world.width * zoom) / 2, (height - world.height * zoom) / 2
    return love.math.newTransform(math.floor(left), math.floor(top), 0, zoom)
end

---@param x number
---@param y number
---@param button "up"|"down"|"away"
local function point(x, y, button)
    x, y = fit():inverseTransformPoint(x, y)
    view:point(x, y, button)
end

---@param x number
---@param y number
function love.mousepressed(x, y)
    point(x, y, "down")
end

---@param x number
---@param y number
function love.mousemoved(x, y)
    point(x, y, love.mouse.isDown(1, 2, 3) and "down" or "up")
end

---@param x number
---@param y number
---@param isTouch boolean
function love.mousereleased(x, y, _, isTouch)
    point(x, y, isTouch and "away" or "up")
end

---@param dt number
function love.update(dt)
    world:update(dt)
    if stored ~= world:getProgress() then
        stored = world:getProgress()
        love.filesystem.write(progressFile, stored)
    end
end

function love.draw()
    love.graphics.applyTransform(fit())
    view:draw()
end
