-- An instance, a body or a solid. Places are in pixels with y down, and angles are clockwise.

local base = (...):gsub("entity$", "")
local json = require(base .. "json")
---@type dabble.Library
local library = require(base .. "library")

---@class dabble.Entity
---@field world dabble.World
---@field handle integer
---@field isRemoved boolean
local Entity = {}
Entity.__index = Entity

---@private
---@param name string
---@param ... any
function Entity:call(name, ...)
    if self.isRemoved then
        library.fail("this entity has been removed")
    end
    library.call("entity_" .. name, self.world.handle, self.handle, ...)
end

---@private
---@return any
function Entity:pose()
    return library.ask("dabble_pose", "entity_pose", self.world.handle, self.handle)
end

--- Moves its centre, and takes it over: a creature then goes only where you move it.
---@param x number
---@param y number
function Entity:setPosition(x, y)
    self:call("move", self.world:toUnits(x, y))
end

---@return number x, number y
function Entity:getPosition()
    local pose = self:pose()
    return self.world:toPixels(pose.x, pose.y)
end

--- Puts it somewhere with no splash and no trail, and does not take it over.
---@param x number
---@param y number
function Entity:teleport(x, y)
    self:call("place", self.world:toUnits(x, y))
end

--- Leaves it to Dabble, with this velocity.
---@param vx? number
---@param vy? number
function Entity:launch(vx, vy)
    self:call("release", self.world:toUnits(vx or 0, vy or 0))
end

---@return number vx, number vy
function Entity:getVelocity()
    local pose = self:pose()
    return self.world:toPixels(pose.vx, pose.vy)
end

--- Like `setPosition`, this takes it over.
---@param angle number
function Entity:setAngle(angle)
    library.expect("number", angle, "angle")
    self:call("turn", -angle)
end

---@return number
function Entity:getAngle()
    return -self:pose().angle
end

---@param flipped boolean
function Entity:setFlipped(flipped)
    self:call("flip", flipped)
end

--- Tints it. Each channel is from 0 to 1, and all may come in one table.
---@param red number|number[]
---@param green? number
---@param blue? number
---@param alpha? number
function Entity:setColor(red, green, blue, alpha)
    local color = type(red) == "table" and red or { red, green, blue, alpha }
    for i = 1, color[4] and 4 or 3 do
        library.expect("number", color[i], "a channel")
        if not (color[i] >= 0 and color[i] <= 1) then
            library.fail("a channel must be from 0 to 1, but is " .. color[i])
        end
    end
    local r, g, b, a = love.math.colorToBytes(color[1], color[2], color[3], color[4] or 1)
    self:call("tint", ((r * 256 + g) * 256 + b) * 256 + a)
end

--- Has each emitter give `count` particles, or else its own burst.
---@param count? integer
function Entity:burst(count)
    self:call("burst", count or 0)
end

function Entity:stop()
    self:call("stop", true)
end

function Entity:start()
    self:call("stop", false)
end

---@return integer
function Entity:getParticleCount()
    return self:pose().particles
end

---@return boolean
function Entity:isInLiquid()
    return self:pose().in_liquid ~= 0
end

--- Its particles live out their time.
function Entity:remove()
    if not self.isRemoved then
        self:call("remove")
        self.world:forget(self.handle)
    end
end

---@param name string
---@return dabble.Entity
function Entity:getPart(name)
    return self.world:wrap(library.handle("entity_find", self.world.handle, self.handle, name))
end

--- A property such as "emitters.0.spawn_rate". Values are in Dabble's units, as in its files.
---@param path string
---@return any
function Entity:get(path)
    return json.decode(library.text("get", self.world.handle, self.handle, path))
end

---@param path string
---@param value any
function Entity:set(path, value)
    library.call("set", self.world.handle, self.handle, path, json.encode(value))
end

---@class dabble.Swim
---@field vx number
---@field vy number
---@field angle number
---@field atSurface boolean
---@field flipped boolean

--- How the tuned liquid and agility move a body that has this velocity, or nil if it is not
--- swimming. Call it in every frame. A direction of 0, 0 floats.
---@param vx number
---@param vy number
---@param directionX number
---@param directionY number
---@param dt number
---@param boost? boolean
---@return dabble.Swim?
function Entity:swim(vx, vy, directionX, directionY, dt, boost)
    local world = self.world
    vx, vy = world:toUnits(vx, vy)
    directionX, directionY = world:toUnits(directionX, directionY)
    library.expect("number", dt, "dt")
    local swim = library.ask("dabble_swim", "body_swim", world.handle, self.handle, vx, vy,
        directionX, directionY, boost or false, dt)
    if swim.swimming == 0 then
        return nil
    end
    vx, vy = world:toPixels(swim.vx, swim.vy)
    return { vx = vx, vy = vy, angle = -swim.angle, atSurface = swim.at_surface ~= 0, flipped = swim.flipped ~= 0 }
end

return Entity
