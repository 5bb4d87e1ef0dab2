-- A game's main.lua that draws the atlas's sprite `all` in two palettes, and prints the pixels.

local palette = require("art.shaders.palette")

function love.errorhandler(message)
    print("Error: " .. debug.traceback(message))
    os.exit(1)
end

---@param corner string[] The sprite's x and y on the page.
function love.load(corner)
    local page = palette.newPage("art/atlas.png")
    local shader = palette.newShader("art/palettes.png", 0)
    local quad = love.graphics.newQuad(tonumber(corner[1]), tonumber(corner[2]), 16, 16, page:getDimensions())
    local canvas = love.graphics.newCanvas(64, 32)
    love.graphics.setCanvas(canvas)
    love.graphics.clear(0, 0, 0, 1)
    love.graphics.setShader(shader)
    love.graphics.draw(page, quad, 0, 0, 0, 2)
    shader:send("row", 1)
    love.graphics.setColor(1, 1, 0)
    love.graphics.draw(page, quad, 32, 0, 0, 2)
    love.graphics.setCanvas()
    local bytes = {}
    for byte in canvas:newImageData():getString():gmatch(".") do
        bytes[#bytes + 1] = byte:byte()
    end
    print("result pixels [" .. table.concat(bytes, ",") .. "]")
    love.event.quit()
end
