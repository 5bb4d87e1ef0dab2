local watch = require("watch")

watch.run(function(world)
    love.draw()
    local zoom = love.graphics.getWidth() / world.width
    love.mousepressed(176 * zoom, 90 * zoom)
    world:step()
    love.mouse.isDown = function() return true end
    love.mousemoved(224 * zoom, 90 * zoom)
    world:step()
    love.mousereleased(224 * zoom, 90 * zoom)
    world:step()
    world:setValue("text", { entity = "card" })
    watch.report("values", { world:getValue("x"), world:getValue("text") })
end)
