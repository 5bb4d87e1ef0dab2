-- A running world. Places are in pixels with y down, as in LÖVE.

local base = (...):gsub("world$", "")
local ffi = require("ffi")
local json = require(base .. "json")
---@type dabble.Library
local library = require(base .. "library")
---@type dabble.Entity
local Entity = require(base .. "entity")
---@type dabble.View
local View = require(base .. "view")

local eventNames = {
    "trigger", "splash", "sound", "variable", "touched", "hurt", "died", "removed", "level", "won", "lost",
}
local tileShapes = { "solid", "one_way", "slope_up", "slope_down", "low_up", "high_up", "high_down", "low_down" }
local sampleRate, framesPerBuffer, buffers = 48000, 800, 4

---@class dabble.Event
---@field name string
---@field value number A splash's speed is in pixels a second.
---@field x number
---@field y number
---@field id string The entity's.
---@field entity? dabble.Entity

---@class dabble.WorldOptions
---@field game? boolean Plays the level and all that follows it. Otherwise the world is empty.
---@field level? string With none, the start level. An empty world takes its gravity and light.
---@field bundle? dabble.Bundle With none, the one that Dabble's export wrote.
---@field live? boolean False turns the live link off.
---@field sound? boolean False keeps it silent.

---@class dabble.World
---@field handle integer
---@field bundle dabble.Bundle
---@field pixelsPerUnit number
---@field width integer Of the game's own picture.
---@field height integer
---@field source? love.Source What it is heard through.
---@field private options dabble.WorldOptions
---@field private entities table<integer, dabble.Entity>
---@field private handlers table<string, fun(event: dabble.Event)>
---@field private view? dabble.View
---@field private samples ffi.cdata*
---@field private soundData love.SoundData
local World = {}
World.__index = World

---@param bundle dabble.Bundle
---@param options dabble.WorldOptions
---@return dabble.World
function World.new(bundle, options)
    local create = options.game and "world_create_game" or "world_create_empty"
    local world = setmetatable({
        handle = library.handle(create, bundle.handle, options.level),
        bundle = bundle,
        options = options,
        entities = setmetatable({}, { __mode = "v" }),
        handlers = {},
    }, World)
    world:readSettings()
    if options.sound ~= false and love.audio then
        world.source = love.audio.newQueueableSource(sampleRate, 16, 2, buffers)
        world.samples = ffi.new("float[?]", 2 * framesPerBuffer)
        world.soundData = love.sound.newSoundData(framesPerBuffer, sampleRate, 16, 2)
    end
    return world
end

---@private
function World:readSettings()
    local info = library.ask("dabble_info", "world_info", self.handle)
    self.pixelsPerUnit, self.width, self.height = info.pixels_per_unit, info.width, info.height
end

---@param x number
---@param y number
---@return number x, number y
function World:toUnits(x, y)
    library.expect("number", x, "x")
    library.expect("number", y, "y")
    return x / self.pixelsPerUnit, -y / self.pixelsPerUnit
end

---@private
---@param width number
---@param height number
---@return number width, number height
function World:sizeInUnits(width, height)
    library.expect("number", width, "width")
    library.expect("number", height, "height")
    if not (width > 0 and height > 0) then
        library.fail(("a size must be above 0, but is %s by %s"):format(width, height))
    end
    return self:toUnits(width, -height)
end

---@param x number
---@param y number
---@return number x, number y
function World:toPixels(x, y)
    return x * self.pixelsPerUnit, -y * self.pixelsPerUnit
end

--- The one object that stands for a handle.
---@param handle integer
---@return dabble.Entity
function World:wrap(handle)
    local entity = self.entities[handle] or setmetatable({ world = self, handle = handle, isRemoved = false }, Entity)
    self.entities[handle] = entity
    return entity
end

--- Notes that a handle's entity has gone.
---@param handle integer
function World:forget(handle)
    self:wrap(handle).isRemoved = true
end

---@private
function World:takeEvents()
    while true do
        local event = library.ask("dabble_event", "world_poll", self.handle)
        local kind = eventNames[event.kind]
        if not kind then
            return
        elseif kind == "removed" then
            self:forget(event.entity)
        end
        if self.handlers[kind] then
            local x, y = self:toPixels(event.x, event.y)
            self.handlers[kind]({
                name = ffi.string(event.name),
                value = event.value * (kind == "splash" and self.pixelsPerUnit or 1),
                x = x,
                y = y,
                id = ffi.string(event.id),
                entity = event.entity ~= 0 and self:wrap(event.entity) or nil,
            })
        end
    end
end

---@private
function World:feedSound()
    local whole = ffi.cast("int16_t*", self.soundData:getFFIPointer())
    for _ = 1, self.source:getFreeBufferCount() do
        library.call("sound_mix", self.handle, self.samples, framesPerBuffer, sampleRate)
        for i = 0, 2 * framesPerBuffer - 1 do
            whole[i] = self.samples[i] * 32767
        end
        self.source:queue(self.soundData)
    end
    self.source:play()
end

--- Call it from `love.update`. With a `dt` of 0 it only follows the editor.
---@param dt number
function World:update(dt)
    library.expect("number", dt, "dt")
    if self.options.live ~= false then
        self.bundle:pollLiveLink()
    end
    library.call("world_update", self.handle, dt)
    self:readSettings()
    if self.source and dt > 0 then
        self:feedSound()
    end
    self:takeEvents()
end

--- Takes one tick. A silent one starts no sound, for ticks that a rollback plays again.
---@param silent? boolean
function World:step(silent)
    library.call("world_step", self.handle, silent or false)
    self:takeEvents()
end

--- Call it from `love.draw`. A game is drawn at 0, 0 by its own camera, and an empty world under yours.
function World:draw()
    self.view = self.view or self:newView({ camera = self.options.game and "game" or "love" })
    self.view:draw()
end

---@param options? dabble.ViewOptions
---@return dabble.View
function World:newView(options)
    return View.new(self, library.options(options, { "camera", "back", "front", "entity", "width", "height" }))
end

--- Sets what is called for "trigger", "splash", "sound", "variable", "touched", "hurt", "died",
--- "removed", "level", "won" or "lost". Nil calls nothing.
---@param kind string
---@param handler? fun(event: dabble.Event)
function World:on(kind, handler)
    library.choose(kind, eventNames, "event")
    library.expect("function", handler or print, "the handler")
    self.handlers[kind] = handler
end

--- Starts a prefab, or an entity of one of the project's levels, with its centre at a place.
---@param name string
---@param x number
---@param y number
---@param options? {layer?: string, lifetime?: number}
---@return dabble.Entity
function World:start(name, x, y, options)
    options = library.options(options, { "layer", "lifetime" })
    x, y = self:toUnits(x, y)
    return self:wrap(library.handle("entity_start", self.handle, name, options.layer, x, y, options.lifetime or 0))
end

--- An entity of the level, by its id.
---@param id string
---@return dabble.Entity
function World:find(id)
    return self:wrap(library.handle("entity_find", self.handle, 0, id))
end

--- One of your own bodies, about its centre. `like` names a prefab whose tuning it has.
---@param x number
---@param y number
---@param width number
---@param height number
---@param options? {like?: string, player?: boolean, pushes?: boolean}
---@return dabble.Entity
function World:addBody(x, y, width, height, options)
    options = library.options(options, { "like", "player", "pushes" })
    local flags = (options.player and 1 or 0) + (options.pushes and 2 or 0)
    x, y = self:toUnits(x, y)
    width, height = self:sizeInUnits(width, height)
    return self:wrap(library.handle("body_add", self.handle, options.like, x, y, width, height, flags))
end

--- A solid rectangle, from its top left.
---@param x number
---@param y number
---@param width number
---@param height number
---@param options? {oneWay?: boolean, round?: boolean}
---@return dabble.Entity
function World:addRectangle(x, y, width, height, options)
    options = library.options(options, { "oneWay", "round" })
    local flags = (options.round and 1 or 0) + (options.oneWay and 2 or 0)
    x, y = self:toUnits(x, y)
    width, height = self:sizeInUnits(width, height)
    return self:wrap(library.handle("solid_add_box", self.handle, x + width / 2, y - height / 2, width, height, flags))
end

--- A solid polygon, from a list of x and y in turn. Its position is its first corner.
---@param points number[]
---@param options? {oneWay?: boolean}
---@return dabble.Entity
function World:addPolygon(points, options)
    library.expect("table", points, "points")
    local corners = ffi.new("double[?]", #points + 1)
    local x, y = self:toUnits(points[1], points[2])
    for i = 1, #points, 2 do
        local cornerX, cornerY = self:toUnits(points[i], points[i + 1])
        corners[i - 1], corners[i] = cornerX - x, cornerY - y
    end
    local flags = library.options(options, { "oneWay" }).oneWay and 2 or 0
    return self:wrap(library.handle("solid_add_polygon", self.handle, x, y, corners, #points / 2, flags))
end

--- A grid of solid tiles, with its top left at a place.
---@param x number
---@param y number
---@param cellWidth number
---@param cellHeight number
---@return integer tiles
function World:addTiles(x, y, cellWidth, cellHeight)
    x, y = self:toUnits(x, y)
    return library.handle("tiles_create", self.handle, x, y, self:sizeInUnits(cellWidth, cellHeight))
end

--- Columns and rows count from 0. `shape` is "solid", "one_way", a slope such as "slope_up", or nil.
---@param tiles integer
---@param column integer
---@param row integer
---@param shape? string
function World:setTile(tiles, column, row, shape)
    local number = shape and library.choose(shape, tileShapes, "shape of tile") or 0
    library.call("tiles_set", self.handle, tiles, column, row, 1, 1, string.char(number))
end

---@param tiles integer
function World:removeTiles(tiles)
    library.call("tiles_destroy", self.handle, tiles)
end

--- Nil if there is no liquid at the place. `surface` is the y of its top.
---@param x number
---@param y number
---@return {depth: number, surface: number, flowX: number, flowY: number, entity: dabble.Entity}?
function World:getLiquidAt(x, y)
    local liquid = library.ask("dabble_liquid", "liquid_at", self.handle, self:toUnits(x, y))
    if liquid.entity == 0 then
        return nil
    end
    local flowX, flowY = self:toPixels(liquid.flow_x, liquid.flow_y)
    local depth, surface = self:toPixels(liquid.depth, liquid.surface)
    return { depth = depth, surface = surface, flowX = flowX, flowY = flowY, entity = self:wrap(liquid.entity) }
end

--- Holds or lets go of one of the game's actions, such as "left" or "jump".
---@param action string
---@param held boolean
function World:setAction(action, held)
    library.call("world_hold", self.handle, action, held)
end

--- Each action, with the keys and buttons that the project binds to it.
---@return {name: string, keys: string[], buttons: string[]}[]
function World:getBindings()
    return json.decode(library.text("world_controls", self.handle)).bindings
end

--- Says what the player's keyboard has where a US keyboard has `key`, for the game to show.
---@param key string
---@param label string
function World:labelKey(key, label)
    library.call("world_label_key", self.handle, key, label)
end

--- Passes on a key that has gone down, by a project's name for it, for a menu that rebinds keys.
---@param key string
function World:pressKey(key)
    library.call("world_press_key", self.handle, key)
end

--- Says what the player has last played with, so that prompts name its keys or buttons.
---@param device "keyboard"|"gamepad"|"touch"
function World:useDevice(device)
    library.call("world_use_device", self.handle, ({ keyboard = 0, gamepad = 1, touch = 2 })[device] or -1)
end

--- Text to store between sessions: the saved variables, the volumes, the keys and the saved game.
---@return string
function World:getProgress()
    return library.text("world_get_progress", self.handle)
end

---@param progress string
function World:setProgress(progress)
    library.call("world_set_progress", self.handle, progress)
end

---@param x number
---@param y number
function World:click(x, y)
    library.call("world_click", self.handle, self:toUnits(x, y))
end

---@param name string
---@return number
function World:getVariable(name)
    return library.ask("double", "world_get_variable", self.handle, name)
end

---@param name string
---@param value number
function World:setVariable(name, value)
    library.call("world_set_variable", self.handle, name, value)
end

--- A variable of any kind: a number, a boolean, a string, or a table with an id as `entity`.
---@param name string
---@return any
function World:getValue(name)
    return json.decode(library.text("world_get_value", self.handle, name))
end

---@param name string
---@param value any
function World:setValue(name, value)
    library.call("world_set_value", self.handle, name, json.encode(value))
end

--- Fires the rules that wait for a timeline's trigger of this name.
---@param name string
function World:trigger(name)
    library.call("world_trigger", self.handle, name)
end

--- A property of the level, such as "gravity", or of its entities, such as "crate.mass.kg".
---@param path string
---@return any
function World:get(path)
    return json.decode(library.text("get", self.handle, 0, path))
end

---@param path string
---@param value any
function World:set(path, value)
    library.call("set", self.handle, 0, path, json.encode(value))
end

--- The state, for `restoreState`. Give each to `releaseState` in the end.
---@return integer
function World:saveState()
    return library.handle("state_save", self.handle)
end

---@param state integer
function World:restoreState(state)
    library.call("state_restore", self.handle, state)
    local pose = ffi.new("dabble_pose[1]")
    for handle, entity in pairs(self.entities) do
        entity.isRemoved = library.C.dabble_entity_pose(self.handle, handle, pose) ~= 0
    end
end

---@param state integer
function World:releaseState(state)
    library.call("state_destroy", self.handle, state)
end

--- Two peers are in step while their hashes are equal.
---@return string
function World:getHash()
    return json.decode(library.text("world_describe", self.handle)).hash
end

--- Frees it, with its entities, views and states.
function World:release()
    if self.source then
        self.source:stop()
    end
    library.call("world_destroy", self.handle)
end

return World
