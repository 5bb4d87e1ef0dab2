local watch = require("watch")

watch.run(function(world)
    local held, splashes, player = { right = true }, 0, nil
    love.keyboard.isDown = function(key) return held[key] or false end
    world:on("splash", function(event) splashes, player = splashes + 1, event.entity end)
    for frame = 1, 600 do
        held.right = frame < 130
        love.update(1 / 60)
    end
    love.draw()
    watch.report("splashes", splashes)
    watch.report("player", select(2, player:getPosition()))
    watch.report("spider", select(2, world:find(".spring/spider.8"):getPosition()))
    watch.report("depth", world:getLiquidAt(224, 150).depth)

    local fountain = world:start("fountain", 0, 0)
    fountain:set("tags", { names = { 'say "hi"\n' } })
    watch.report("tags", fountain:get("tags"))
    local state, hash = world:saveState(), world:getHash()
    fountain:remove()
    watch.report("error", select(2, pcall(fountain.burst, fountain)))
    world:restoreState(state)
    watch.report("restored", world:getHash() == hash and not fountain.isRemoved)
end)
