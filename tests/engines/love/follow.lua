local watch = require("watch")

local draw = love.draw
local fountain, known

function love.draw()
    draw()
    fountain = fountain or watch.world:start("fountain", 0, 0)
    if known ~= fountain:get("emitters.0.spawn_rate") then
        known = fountain:get("emitters.0.spawn_rate")
        print("rate " .. known)
        io.stdout:flush()
    end
end
