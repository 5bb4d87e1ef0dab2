#pragma once

#include "core/sim/physics/physics.h"

namespace dabble {

/// Sets each patroller's velocity, and turns it round at a wall, a ledge or the end of its range.
void walkPatrols(const Cast& cast, const Physics& physics, SimState& state);

/// Whether a patroller that walks `way`, which is 1 or -1, has reached the end of its range.
bool isAtEndOfRange(const Cast& cast, const EntityState& body, std::size_t index, double way);

/// Moves the massless entities that were spawned with a velocity.
void flyLaunched(const Cast& cast, SimState& state);

} // namespace dabble
