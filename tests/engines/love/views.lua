local watch = require("watch")

watch.run(function(world)
    for _ = 1, 90 do
        world:step()
    end
    local back, front = world:newView({ front = { z = 1 } }), world:newView({ back = { z = 1 } })
    watch.report("split", watch.difference(watch.paint(function()
        love.graphics.translate(160, 90)
        back:draw()
        front:draw()
    end), love.image.newImageData("expected.png")))

    local lit = watch.paint(function()
        love.graphics.translate(160, 90)
        back:light(function() love.graphics.rectangle("fill", -160, -90, 320, 180) end)
    end)
    watch.report("far", { love.math.colorToBytes(lit:getPixel(0, 179)) })
    watch.report("near", { love.math.colorToBytes(lit:getPixel(160 + 48, 90 - 32)) })

    local uploaded = back.colors.uploadedBytes
    world:step()
    watch.paint(function()
        love.graphics.translate(160, 90)
        back:draw()
    end)
    watch.report("uploaded", back.colors.uploadedBytes - uploaded)
end)
