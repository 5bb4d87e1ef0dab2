#pragma once

#include "core/sim/physics/physics.h"

namespace dabble {

/// Whether it is chasing or going home is its entity's `activity`.
struct ChaserState {
    static constexpr std::string_view component = "chaser";

    Vec2 lastSeen;
    int patienceTicks = 0;    ///< Until it gives up the chase, or the way home.
    std::vector<Vec2> detour; ///< The corners to pass on the way, from the last to the next.
    int detourTicks = 0;      ///< Until it looks for a way again.
    Vec2 velocity;            ///< What it wants.

    bool operator==(const ChaserState&) const = default;
};

/// Call it before `walkPatrols`, which takes over from a chaser that has nothing to do.
void steerChasers(const Cast& cast, const Physics& physics, SimState& state);

} // namespace dabble
