local watch = require("watch")

watch.run(function(world)
    for _ = 1, 90 do
        love.update(1 / 60)
    end
    love.graphics.clear(0, 0, 0, 1)
    love.draw()
    love.graphics.captureScreenshot(function(shot)
        watch.report("difference", watch.difference(shot, love.image.newImageData("expected.png")))
    end)
    love.graphics.present()
    watch.report("hash", world:getHash())
    watch.report("linked", world.bundle.link ~= nil)
end)
