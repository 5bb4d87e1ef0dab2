local watch = require("watch")

watch.run(function(world)
    love.draw()
    local zoom = love.graphics.getWidth() / world.width
    love.mousepressed(80 * zoom, 22 * zoom)
    for _ = 1, 90 do
        world:step()
    end
    watch.report("duckling", world:get("duckling.transform.position"))

    local duckling, errors = world:find("duckling"), {}
    for i, mistake in ipairs({
        function() world:on("splashed", print) end,
        function() world:start("duckling", 0, 0, { lifeTime = 1 }) end,
        function() world:start("duckling") end,
        function() world:addRectangle(0, 0, -5, 5) end,
        function() duckling:setColor(255, 0, 0) end,
        function() world:getVariable("x") end,
        function() world:setVariable("ducklings") end,
    }) do
        errors[i] = select(2, pcall(mistake))
    end
    watch.report("errors", errors)
end)
