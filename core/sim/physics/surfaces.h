#pragma once

// Ice, conveyors and springs.

#include "core/sim/physics/physics.h"

namespace dabble {

inline bool hasSurfaces(const Cast& cast, const Solids& solids) {
    return !cast.surfaces.empty() || solids.terrain().hasSurfaces();
}

/// The surface of an entity, or for `terrainEntity` that of the tile at `point`.
Floor floorOf(const Cast& cast, const Solids& solids, std::uint32_t entity, Vec2 point);

/// What a body in a side view stands on. `ground` is its touch of that.
Floor floorUnder(const Cast& cast, const Solids& solids, const Box& body, const Touch& ground);

/// The floor at a place in a top-down level.
Floor floorAt(const Cast& cast, const SimState& state, const Solids& solids, Vec2 point);

/// The speed that lifts a body by `height`. A step applies gravity before it moves, which loses
/// half a tick of speed.
inline double launchSpeedFor(double height, double gravity) {
    return std::sqrt(2 * gravity * height) + gravity * secondsPerTick / 2;
}

/// Throws up what lies on springs, apart from players. Call it after all other steering.
void launchFromSprings(const Cast& cast, const Physics& physics, SimState& state);

} // namespace dabble
