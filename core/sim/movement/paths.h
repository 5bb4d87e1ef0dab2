#pragma once

#include "core/sim/cast.h"

namespace dabble {

/// Poses a follower at its `pathDistance`.
void placeOnPath(const Entity& entity, EntityState& state);

void followPaths(const Cast& cast, SimState& state);

} // namespace dabble
