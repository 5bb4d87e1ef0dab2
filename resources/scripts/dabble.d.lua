---@meta
-- What Dabble offers to scripts and expressions, for a code editor's completion and checks.
-- Dabble writes this file whenever it saves a project with scripts, so changes to it do not last.

---@alias Value number|boolean|string|Entity|nil

--- Anything with a place in the world.
---@class Place
---@field x number
---@field y number

--- Distances are world units with y up, angles are radians, and times are seconds.
---@class Entity: Place
---@field x number Of its centre. It can be set.
---@field y number Of its centre. It can be set.
---@field vx number It can be set.
---@field vy number It can be set.
---@field rotation number Counter-clockwise. It can be set.
---@field mirrored boolean Whether it faces left. It can be set.
---@field vars table<string, any> Its variables, parameters and custom properties. Assigning makes one.
---@field state "grounded"|"airborne"|"suspended"|"climbing"|"dead"
---@field move string What a player or a chaser is doing, such as "none", "dash", "wall_jump" or "chase".
---@field breath number? The seconds that a player has left.
---@field speed number
---@field spin number In radians a second, counter-clockwise.
---@field width number
---@field height number
---@field health number? The points that are left.
---@field alive boolean False once it is dead or removed.
---@field age number Since it was spawned, or since the level began.
---@field sequence string? The one that its sprite plays.
---@field id string
---@field prefab string Empty if it is no instance.
---@field parent Entity?
local Entity = {}

--- The mouse, or the first finger.
---@class Pointer: Place
---@field x number
---@field y number
---@field dx number How far it has moved in this step.
---@field dy number How far it has moved in this step.
---@field down boolean
---@field pressed boolean It has gone down in this step.
---@field released boolean It has come up in this step.
---@field present boolean False once the finger is lifted, or the mouse has left.

--- The part of the world that the picture shows.
---@class View: Place
---@field x number
---@field y number
---@field left number
---@field right number
---@field top number
---@field bottom number
---@field zoom number

--- The entity that has the rule or the script.
---@type Entity
self = nil
--- What set the rule off, if anything did.
---@type Entity
other = nil
--- What the rule spawned last.
---@type Entity
spawned = nil
--- The first player, if there is one.
---@type Entity
player = nil
--- The project's variables.
---@type table<string, any>
vars = nil
---@type Pointer
pointer = nil
---@type View
view = nil
--- Seconds since the level began.
---@type number
time = nil
--- The same in sixtieths of a second.
---@type integer
ticks = nil
--- The seconds of one step.
---@type number
dt = nil
--- Beats since the level's music began.
---@type number
beats = nil
--- The level's name.
---@type string
level = nil

--- The distance between two places. With one, the distance from `self`.
---@param from Place
---@param to? Place
---@return number
function distance(from, to) end

--- The way from one place to another, of length 1. With one, the way from `self`.
---@param from Place
---@param to? Place
---@return Place
function direction(from, to) end

--- The same as an angle: 0 is right, and a quarter turn is up.
---@param from Place
---@param to? Place
---@return number
function angle(from, to) end

--- Whether no tile, and no collider that stands still and has no mass, is between two places.
---@param from Place
---@param to? Place
---@return boolean
function sees(from, to) end

--- How many entities have this tag, prefab or id.
---@param tag string
---@return integer
function count(tag) end

--- A list of those entities.
---@param tag string
---@return Entity[]
function tagged(tag) end

--- The nearest of them to a place or to `self`, other than that entity itself.
---@param tag string
---@param from? Place
---@return Entity?
function nearest(tag, from) end

--- The entity with this id, while it is in the level.
---@param id string
---@return Entity?
function entity(id) end

--- How far a place, or `self`, is below the surface of a liquid. 0 outside liquids.
---@param place? Place
---@return number
function liquid_depth(place) end

--- The y of the highest surface of an entity's liquid. Nil if none of it is left.
---@param liquid Entity
---@return number?
function liquid_level(liquid) end

--- The area of an entity's liquid, with what is falling.
---@param liquid Entity
---@return number
function liquid_volume(liquid) end

--- The id of the tile at a place, in a tile layer or else in the first.
---@param x number
---@param y number
---@param layer? string
---@return integer?
function tile(x, y, layer) end

--- Whether an input action is held.
---@param action string
---@return boolean
function held(action) end

--- Whether it has been pressed in this step.
---@param action string
---@return boolean
function pressed(action) end

--- Whether it has been let go in this step.
---@param action string
---@return boolean
function released(action) end

--- A number from 0 to 1, from 0 to the one argument, or between the two. It is the same whenever
--- the run is played again.
---@param low? number
---@param high? number
---@return number
function random(low, high) end

--- A number from 0 to 1 that depends on its arguments alone.
---@param ... number|string|Entity
---@return number
function keyed_random(...) end

--- The nearest number to `value` from `low` to `high`.
---@param value number
---@param low number
---@param high number
---@return number
function clamp(value, low, high) end

--- `from` with a share of 0, and `to` with a share of 1.
---@param from number
---@param to number
---@param share number
---@return number
function lerp(from, to, share) end

--- What another script returns, or else its globals.
---@param script string
---@return any
function import(script) end

--- Shows a variable in the inspector. Call it outside any function, with plain values. A default
--- of `nil` asks for an entity.
---@param name string
---@param default Value
---@param options? {min?: number, max?: number, step?: number, help?: string}
function parameter(name, default, options) end

--- Calls a global function of this script with `self`, after some seconds.
---@param seconds number
---@param handler function|string
function after(seconds, handler) end

--- Adds a copy of a prefab at a place in the world.
---@param prefab string
---@param x number
---@param y number
---@param lifetime? number
---@return Entity
function spawn(prefab, x, y, lifetime) end

--- Shows a question with choices. The answer that is picked comes to this entity as a message.
---@param text string
---@param answers string[]
---@param speaker? string
---@param portrait? string
function ask(text, answers, speaker, portrait) end

--- A property as this step began, such as "sprite.opacity". A vector gives two numbers.
---@param path string
---@return any ...
function Entity:get(path) end

--- Whether it has this tag, prefab or id.
---@param tag string
---@return boolean
function Entity:has_tag(tag) end

--- Whether its box overlaps another entity's, or holds a place.
---@param place Place
---@return boolean
function Entity:overlaps(place) end

--- One of its parts, by name.
---@param name string
---@return Entity?
function Entity:part(name) end
