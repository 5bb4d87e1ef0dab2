-- Colours an indexed page of a Dabble atlas in LÖVE 11. A pixel's grey level is its index.

local palette = {}

local source = [[
uniform Image palettes;
uniform float rows;
uniform float row;

vec4 effect(vec4 tint, Image page, vec2 uv, vec2 screen) {
    float index = floor(Texel(page, uv).r * 255.0 + 0.5);
    return Texel(palettes, vec2((index + 0.5) / 256.0, (row + 0.5) / rows)) * tint;
}
]]

---Loads a page so that neither filtering nor gamma correction changes its indices.
---@param path string
---@return love.Image
function palette.newPage(path)
    local page = love.graphics.newImage(path, { linear = true })
    page:setFilter("nearest", "nearest")
    return page
end

---Makes the shader to draw pages with. `shader:send("row", n)` changes its palette.
---@param path string The atlas's palettes.png.
---@param row integer Which palette, counted from 0 at the top.
---@return love.Shader
function palette.newShader(path, row)
    local palettes = love.graphics.newImage(path)
    palettes:setFilter("nearest", "nearest")
    local shader = love.graphics.newShader(source)
    shader:send("palettes", palettes)
    shader:send("rows", palettes:getHeight())
    shader:send("row", row)
    return shader
end

return palette
