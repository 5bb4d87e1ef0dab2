#include "core/sim/liquids/drop_test.h"

#include "core/sim/sim.h"

namespace dabble {

std::vector<DropSample> DropTest::run() const {
    constexpr double width = 2000; // Wider than the fastest flow can cross.
    constexpr std::int64_t ticks = std::int64_t{6} * ticksPerSecond;
    Level level{.gravity = gravity};
    level.entities = {
        Entity{.id = "crate",
               .transform = {.position = {0, startHeight}},
               .collider = Collider(),
               .mass = Mass()},
        Entity{.id = "floor",
               .transform = {.position = {0, -poolDepth - 0.5}, .size = {width, 1}},
               .collider = Collider()},
        Entity{.id = "pool",
               .transform = {.position = {0, -poolDepth / 2}, .size = {width, poolDepth}},
               .liquid = Liquid{.directionOfFlow = liquid.directionOfFlow,
                                .defaultBuoyancy = liquid.defaultBuoyancy}}};
    Project project;
    project.levels["drop"] = std::move(level);

    std::vector<DropSample> samples;
    for (Sim sim(Cast(project, "drop")); sim.state().tick <= ticks; sim.step({})) {
        const EntityState& crate = sim.state().entities.front();
        samples.push_back({static_cast<double>(sim.state().tick) * secondsPerTick,
                           -crate.position.y, length(crate.velocity)});
    }
    return samples;
}

} // namespace dabble
