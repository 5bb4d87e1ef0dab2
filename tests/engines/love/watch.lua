-- Runs before a game's main.lua. It keeps the game's world, and gives the scripts their tools.

local dabble = require("dabble")
local watch = {}

local newWorld = dabble.newWorld
function dabble.newWorld(options)
    local world = newWorld(options)
    watch.world = watch.world or world
    return world
end

function love.errorhandler(message)
    print("Error: " .. debug.traceback(message))
    os.exit(1)
end

function watch.report(name, value)
    print("result " .. name .. " " .. require("dabble.json").encode(value))
end

-- Runs `script` once the game has loaded, in place of the game's loop.
function watch.run(script)
    function love.run()
        love.load()
        script(watch.world)
        return function() return 0 end
    end
end

function watch.paint(draw)
    local canvas = love.graphics.newCanvas(320, 180)
    love.graphics.setCanvas(canvas)
    love.graphics.clear(0, 0, 0, 1)
    love.graphics.push("all")
    draw()
    love.graphics.pop()
    love.graphics.setCanvas()
    return canvas:newImageData()
end

-- The most that any channel differs, out of 255. `shown` may be a whole number of times as large.
function watch.difference(shown, expected)
    local zoom, most = shown:getWidth() / expected:getWidth(), 0
    for y = 0, shown:getHeight() - 1 do
        for x = 0, shown:getWidth() - 1 do
            local r, g, b = shown:getPixel(x, y)
            local red, green, blue = expected:getPixel(math.floor(x / zoom), math.floor(y / zoom))
            most = math.max(most, math.abs(r - red), math.abs(g - green), math.abs(b - blue))
        end
    end
    return math.floor(most * 255 + 0.5)
end

return watch
