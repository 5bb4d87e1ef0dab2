#pragma once

// Bodies in a level that is seen from above, and the lines that hold them in.

#include "core/sim/physics/solids.h"

namespace dabble {

/// In a top-down level, slows bodies by the level's drag, to the speed of any conveyor. Skips
/// followers, legged bodies and bodies in a liquid.
void applyFloorDrag(const Cast& cast, const Solids& solids, SimState& state);

/// The radius of the disc that stands for the entity among boundaries and obstacles.
double clearanceOf(const Entity& entity);

/// A body that boundaries hold in, and where it was before the physics' step.
struct Confined {
    std::size_t entity = 0;
    Vec2 from;
};

std::vector<Confined> confinedBodies(const Cast& cast, const SimState& state);
/// Pushes back the bodies that crossed a boundary in the physics step, or a shore if they float.
void confine(const std::vector<Confined>& bodies, const Cast& cast, SimState& state);

} // namespace dabble
