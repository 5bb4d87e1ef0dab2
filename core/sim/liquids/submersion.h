#pragma once

#include "core/sim/cast.h"

namespace dabble {

/// Updates `submerged`, and each entity's liquid and surface. Tests only the entities that have
/// moved, or all of them if a liquid has moved. Returns how many entities were tested.
std::size_t updateSubmersion(const Cast& cast, SimState& state, Events& events);

/// Finds the liquids of some entities with mass, without splashes, as when they are added or moved.
void settleSubmersion(const Cast& cast, SimState& state, const Cast::Indices& entities);

} // namespace dabble
