-- Draws a world, or a range of its layers and z.

local base = (...):gsub("view$", "")
local ffi = require("ffi")
---@type dabble.Library
local library = require(base .. "library")
---@type any
local C = library.C

local largestSide = 4096

-- Both shaders find a pixel's place in the map from its place on the screen.
local mapping = [[
uniform Image map;
uniform vec3 toMapX;
uniform vec3 toMapY;
vec4 mapAt(vec2 screen) {
    vec3 place = vec3(screen, 1.0);
    return Texel(map, vec2(dot(toMapX, place), dot(toMapY, place)));
}
]]
local sources = {
    light = mapping .. [[
vec4 effect(vec4 color, Image sprite, vec2 uv, vec2 screen) {
    return Texel(sprite, uv) * color * mapAt(screen);
}]],
    refraction = mapping .. [[
uniform vec2 right;
uniform vec2 down;
vec4 effect(vec4 color, Image behind, vec2 uv, vec2 screen) {
    vec2 way = floor(mapAt(screen).rg * 255.0 + 0.5) - 128.0;
    return Texel(behind, uv + way.x * right + way.y * down);
}]],
}
---@type table<string, love.Shader>
local shaders = {}

--- An image that follows one of the library's pictures, by the bands that have changed.
---@class dabble.Texture
---@field image? love.Image
---@field band? love.ImageData
---@field uploadedBytes integer

---@param texture dabble.Texture
---@param picture any
local function upload(texture, picture)
    local width, height = picture.width, picture.height
    if not texture.image or texture.image:getWidth() ~= width or texture.image:getHeight() ~= height then
        if texture.image then
            texture.image:release()
        end
        texture.image = love.graphics.newImage(love.image.newImageData(width, height))
        texture.image:setFilter("nearest", "nearest")
        texture.band = love.image.newImageData(width, math.min(height, C.DABBLE_BAND_ROWS))
    end
    local bytes = texture.band:getSize()
    for i = 0, picture.change_count - 1 do
        local y = math.min(picture.changes[i].y, height - texture.band:getHeight())
        ffi.copy(texture.band:getFFIPointer(), picture.pixels + 4 * width * y, bytes)
        texture.image:replacePixels(texture.band, 1, 1, 0, y)
        texture.uploadedBytes = texture.uploadedBytes + bytes
    end
end

--- The size of the canvas or the window that is being drawn to, and its pixels to each unit.
---@return number width, number height, number scale
local function targetSize()
    local canvas = love.graphics.getCanvas()
    if canvas then
        return canvas:getWidth(), canvas:getHeight(), canvas:getDPIScale()
    end
    return love.graphics.getWidth(), love.graphics.getHeight(), love.graphics.getDPIScale()
end

--- A z within a layer. With no layer, it is that of the instances that have none.
---@alias dabble.Depth {layer?: string, z?: number}

---@class dabble.ViewOptions
---@field back? dabble.Depth Leaves out what is behind this.
---@field front? dabble.Depth Leaves out what is at or in front of this.
---@field camera? "love"|"game" With "game" it is the game's own picture, drawn at 0, 0.
---@field entity? dabble.Entity Shows only this one, which the other views then leave out.
---@field width? integer Of the picture around that entity.
---@field height? integer

---@class dabble.View
---@field world dabble.World
---@field handle integer
---@field colors dabble.Texture
---@field private options dabble.ViewOptions
---@field private maps table<integer, dabble.Texture>
---@field private shiftX number From where the picture was last drawn to its place in the world.
---@field private shiftY number
---@field private drawnX number Where the picture was last drawn.
---@field private drawnY number
---@field private behind? love.Canvas
local View = {}
View.__index = View

---@param world dabble.World
---@param options dabble.ViewOptions
---@return dabble.View
function View.new(world, options)
    local handle = library.handle("view_create", world.handle)
    for _, side in ipairs({ "back", "front" }) do
        local depth = options[side]
        if depth then
            library.call("view_set_" .. side, world.handle, handle, depth.layer or "", depth.z or 0)
        end
    end
    if options.entity then
        library.call("view_set_entity", world.handle, handle, options.entity.handle)
        library.call("view_set_size", world.handle, handle, options.width or 128, options.height or 128)
    end
    return setmetatable({
        world = world,
        handle = handle,
        options = options,
        shiftX = 0,
        shiftY = 0,
        drawnX = 0,
        drawnY = 0,
        colors = { uploadedBytes = 0 },
        maps = { [C.DABBLE_MAP_LIGHT] = { uploadedBytes = 0 }, [C.DABBLE_MAP_REFRACTION] = { uploadedBytes = 0 } },
    }, View)
end

--- Has the view cover what the present transform shows.
---@private
function View:aim()
    if self.options.entity or self.options.camera == "game" then
        return
    end
    local width, height = targetSize()
    local left, top, right, bottom = math.huge, math.huge, -math.huge, -math.huge
    for corner = 0, 3 do
        local x, y = love.graphics.inverseTransformPoint(corner % 2 * width, math.floor(corner / 2) * height)
        left, top, right, bottom = math.min(left, x), math.min(top, y), math.max(right, x), math.max(bottom, y)
    end
    -- Sizes come in steps, so that zooming does not make a new image in every frame.
    local function side(pixels)
        return math.min(largestSide, math.ceil((pixels + 2) / 16) * 16)
    end
    local world = self.world
    library.call("view_set_size", world.handle, self.handle, side(right - left), side(bottom - top))
    library.call("view_set_camera", world.handle, self.handle,
        world:toUnits(math.floor((left + right) / 2), math.floor((top + bottom) / 2)))
end

---@private
---@param picture any
---@return number x, number y
function View:cornerOf(picture)
    if self.options.camera == "game" then
        return 0, 0
    end
    return picture.left, picture.top
end

--- The shader that applies a map, or nil if the map changes nothing.
---@private
---@param name "light"|"refraction"
---@param kind integer
---@return love.Shader?
function View:shaderFor(name, kind)
    local picture = library.ask("dabble_picture", "view_map", self.world.handle, self.handle, kind)
    upload(self.maps[kind], picture)
    if picture.is_blank ~= 0 then
        return nil
    end
    shaders[name] = shaders[name] or love.graphics.newShader(sources[name])
    local left, top = self:cornerOf(picture)
    local _, _, scale = targetSize()
    local x, y = love.graphics.inverseTransformPoint(0, 0)
    local rightX, rightY = love.graphics.inverseTransformPoint(1 / scale, 0)
    local downX, downY = love.graphics.inverseTransformPoint(0, 1 / scale)
    local width, height = picture.width, picture.height
    shaders[name]:send("map", self.maps[kind].image)
    shaders[name]:send("toMapX", { (rightX - x) / width, (downX - x) / width, (x - left) / width })
    shaders[name]:send("toMapY", { (rightY - y) / height, (downY - y) / height, (y - top) / height })
    return shaders[name]
end

--- Has water bend what is on the canvas so far.
---@private
---@param canvas love.Canvas
function View:refract(canvas)
    local shader = self:shaderFor("refraction", C.DABBLE_MAP_REFRACTION)
    if not shader then
        return
    end
    local width, height = canvas:getDimensions()
    if not self.behind or self.behind:getWidth() ~= width or self.behind:getHeight() ~= height then
        self.behind = love.graphics.newCanvas(width, height, { dpiscale = canvas:getDPIScale() })
        self.behind:setFilter("nearest", "nearest")
    end
    local x, y = love.graphics.transformPoint(0, 0)
    for name, way in pairs({ right = { 1, 0 }, down = { 0, 1 } }) do
        local toX, toY = love.graphics.transformPoint(way[1], way[2])
        shader:send(name, { (toX - x) / width, (toY - y) / height })
    end
    love.graphics.push("all")
    love.graphics.origin()
    love.graphics.setShader()
    love.graphics.setColor(1, 1, 1)
    love.graphics.setBlendMode("replace", "premultiplied")
    love.graphics.setCanvas(self.behind)
    love.graphics.draw(canvas)
    love.graphics.setCanvas(canvas)
    love.graphics.setShader(shader)
    love.graphics.draw(self.behind)
    love.graphics.pop()
end

--- Draws it under the present transform. On a canvas, water also bends what is behind it.
function View:draw()
    self:aim()
    local picture = library.ask("dabble_picture", "view_draw", self.world.handle, self.handle, nil, nil)
    upload(self.colors, picture)
    local x, y = self:cornerOf(picture)
    self.shiftX, self.shiftY = picture.left - x, picture.top - y
    self.drawnX, self.drawnY = x, y
    local canvas = love.graphics.getCanvas()
    if canvas then
        self:refract(canvas)
    end
    love.graphics.push("all")
    love.graphics.setColor(1, 1, 1)
    love.graphics.setBlendMode("alpha", "premultiplied")
    love.graphics.draw(self.colors.image, x, y)
    love.graphics.pop()
end

--- The place in the world that was last drawn at a point. They differ under the game's own camera.
---@param x number
---@param y number
---@return number x, number y
function View:toWorld(x, y)
    return x + self.shiftX, y + self.shiftY
end

--- Puts the game's pointer at a point where the view was last drawn. Going down is a click. It is
--- away once a finger is lifted.
---@param x number
---@param y number
---@param button "up"|"down"|"away"
function View:point(x, y, button)
    library.call("world_point", self.world.handle, self.handle, x - self.drawnX, y - self.drawnY,
        library.choose(button, { "up", "down", "away" }, "button") - 1)
end

--- Calls `draw` with a shader that multiplies your sprites by Dabble's light.
---@param draw fun()
function View:light(draw)
    self:aim()
    local before = love.graphics.getShader()
    love.graphics.setShader(self:shaderFor("light", C.DABBLE_MAP_LIGHT) or before)
    draw()
    love.graphics.setShader(before)
end

function View:release()
    library.call("view_destroy", self.world.handle, self.handle)
end

return View
