-- A small game with its own player and ground, and with the pond, the spider and the fountain of
-- Dabble's sample Marsh. The arrows walk and swim, and Space jumps.

local dabble = require("dabble")

local width, height, zoom = 320, 180, 3
local walkSpeed, jumpSpeed, gravity = 90, 200, 520
--- Left, top, width and height.
local ground = {
    { 0, 112, 176, 68 }, { 176, 160, 96, 20 }, { 272, 112, 48, 68 }, { 208, 80, 32, 6 },
    { -16, 0, 16, 180 }, { 320, 0, 16, 180 },
}
local player = { x = 24, y = 100, vx = 0, vy = 0, width = 10, height = 16, angle = 0, facing = 1, stands = false }

---@type dabble.World, dabble.Entity, dabble.View, dabble.View, love.Canvas
local world, body, back, front, screen

function love.load()
    love.window.setMode(width * zoom, height * zoom)
    love.window.setTitle("Dabble in LÖVE")
    screen = love.graphics.newCanvas(width, height)
    screen:setFilter("nearest", "nearest")

    world = dabble.newWorld({ level = "spring" })
    for _, box in ipairs(ground) do
        world:addRectangle(box[1], box[2], box[3], box[4])
    end
    world:start("fountain", 64, 105.5)
    world:start("spider", 130, 96)
    world:start("pond", 224, 139)
    body = world:addBody(player.x, player.y, player.width, player.height, { player = true })
    -- The pond's z is 2, so it is drawn over the player.
    back = world:newView({ front = { z = 1 } })
    front = world:newView({ back = { z = 1 } })
end

--- Moves the player, and returns whether the ground stopped it.
---@param dx number
---@param dy number
---@return boolean
local function slide(dx, dy)
    player.x, player.y = player.x + dx, player.y + dy
    for _, box in ipairs(ground) do
        local deepX = (player.width + box[3]) / 2 - math.abs(player.x - box[1] - box[3] / 2)
        local deepY = (player.height + box[4]) / 2 - math.abs(player.y - box[2] - box[4] / 2)
        if deepX > 1e-6 and deepY > 1e-6 then
            player.x = player.x - (dx > 0 and deepX or dx < 0 and -deepX or 0)
            player.y = player.y - (dy > 0 and deepY or dy < 0 and -deepY or 0)
            return true
        end
    end
    return false
end

---@param less love.KeyConstant
---@param more love.KeyConstant
---@return integer
local function axis(less, more)
    return (love.keyboard.isDown(more) and 1 or 0) - (love.keyboard.isDown(less) and 1 or 0)
end

---@param dt number
function love.update(dt)
    dt = math.min(dt, 1 / 30)
    local across = axis("left", "right")
    local swim = body:swim(player.vx, player.vy, across, axis("up", "down"), dt)
    if swim then
        player.vx, player.vy, player.angle = swim.vx, swim.vy, swim.angle
    else
        player.vx, player.vy, player.angle = across * walkSpeed, player.vy + gravity * dt, 0
    end
    if love.keyboard.isDown("space") and (swim and swim.atSurface or not swim and player.stands) then
        player.vy = -jumpSpeed
    end
    player.facing = across ~= 0 and across or player.facing
    player.vx = slide(player.vx * dt, 0) and 0 or player.vx
    local stopped = slide(0, player.vy * dt)
    player.stands = stopped and player.vy > 0
    player.vy = stopped and 0 or player.vy
    body:setPosition(player.x, player.y)
    world:update(dt)
end

---@param color integer
---@param x number
---@param y number
---@param across number
---@param down number
local function fill(color, x, y, across, down)
    love.graphics.setColor(love.math.colorFromBytes(math.floor(color / 65536), math.floor(color / 256) % 256, color % 256))
    love.graphics.rectangle("fill", x, y, across, down)
end

local function drawScenery()
    for i, color in ipairs({ 0x201c48, 0x302458, 0x482e6c, 0x68397c, 0x944884, 0xc45c84, 0xec8484 }) do
        fill(color, 0, 16 * (i - 1), width, 16)
    end
    fill(0x2a1e3a, 0, 112, width, 68)
    for _, box in ipairs(ground) do
        fill(0x402a46, box[1], box[2], box[3], box[4])
        fill(0x2c7c58, box[1], box[2], box[3], 4)
        fill(0x54ac54, box[1], box[2], box[3], 2)
    end
end

local function drawPlayer()
    love.graphics.push()
    love.graphics.translate(math.floor(player.x + 0.5), math.floor(player.y + 0.5))
    love.graphics.rotate(player.angle)
    love.graphics.scale(player.facing, 1)
    fill(0x120e22, -5, -8, 10, 16)
    fill(0xffa030, -4, -7, 8, 14)
    fill(0x120e22, -1, -5, 5, 4)
    fill(0x80f4e4, 0, -4, 4, 2)
    love.graphics.pop()
end

function love.draw()
    love.graphics.setCanvas(screen)
    back:light(drawScenery)
    back:draw()
    back:light(drawPlayer)
    front:draw()
    love.graphics.setCanvas()
    love.graphics.setColor(1, 1, 1)
    love.graphics.draw(screen, 0, 0, 0, zoom)
end
