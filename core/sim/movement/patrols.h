#pragma once

#include "core/sim/physics/physics.h"

namespace dabble {

/// Sets each patroller's velocity, and turns it round at a wall, a ledge or the end of its range.
void walkPatrols(const Cast& cast, const Physics& physics, SimState& state);

/// Moves the massless entities that were spawned with a velocity.
void flyLaunched(const Cast& cast, SimState& state);

} // namespace dabble
