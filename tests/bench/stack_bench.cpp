#include "tests/bench/stack_bench.h"

#include "core/sim/sim.h"

#include <cstdio>

namespace dabble {
namespace {

enum class Rebuild : std::uint8_t { Never, WithImpulses, WithoutImpulses };

/// The top crate's largest move in one tick over a minute, after ten seconds to settle, in pixels.
/// The crates are kept awake, since sleepers cannot move at all.
double largestTwitch(Rebuild rebuild) {
    const Cast cast(stacksOfTen(1), "main");
    SimState state = Sim(cast).state();
    Physics physics;
    physics.reset(cast, state);
    double largest = 0;
    for (int tick = 1; tick <= 70 * ticksPerSecond; ++tick) {
        for (EntityState& entity : state.entities)
            entity.velocity.x += tick % 2 == 0 ? 1e-12 : -1e-12;
        const Vec2 before = state.entities[9].position;
        physics.step(cast, state);
        if (tick > 10 * ticksPerSecond)
            largest = std::max(largest, length(state.entities[9].position - before));
        if (tick % checkpointTicks != 0 || rebuild == Rebuild::Never)
            continue;
        if (rebuild == Rebuild::WithImpulses)
            state.contacts = physics.contacts(state);
        physics.rebuild(cast, state);
    }
    return largest * Settings().pixelsPerUnit;
}

} // namespace

Project stacksOfTen(int stacks) {
    Level level;
    level.entities.emplace_back(
        Entity{.id = "floor",
               .transform = {.position = {0, -0.5}, .size = {3.0 * stacks, 1}},
               .collider = Collider()});
    for (int stack = 0; stack < stacks; ++stack)
        for (int row = 0; row < 10; ++row)
            level.entities.emplace_back(
                Entity{.id = "crate" + std::to_string(stack * 10 + row),
                       .transform = {.position = {2.0 * stack - stacks + 1, row + 0.5}},
                       .collider = Collider(),
                       .mass = Mass()});
    Project project;
    project.levels["main"] = level;
    return project;
}

void benchStack() {
    std::printf("The top of ten crates moves at most %.4f px in a tick with rebuilds, %.4f px with "
                "none, and %.4f px if they drop the impulses\n",
                largestTwitch(Rebuild::WithImpulses), largestTwitch(Rebuild::Never),
                largestTwitch(Rebuild::WithoutImpulses));
}

} // namespace dabble
