#pragma once

#include "core/sim/cast.h"

namespace dabble {

/// Where the entity spawns things from. A swimmer who goes head first aims them along the body, so
/// that +x is still the way ahead, and so do the swimmer's parts.
Muzzle muzzleOf(const Cast& cast, const SimState& state, std::size_t index);

/// The same for what the entity fires itself, which also follows its sprite's `flip`.
Muzzle ownMuzzleOf(const Cast& cast, const SimState& state, std::size_t index);

} // namespace dabble
