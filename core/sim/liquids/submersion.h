#pragma once

#include "core/sim/cast.h"

namespace dabble {

/// Updates `submerged`, and each entity's liquid and surface. Tests only the entities that have
/// moved, or all of them if a liquid has moved. Returns how many entities were tested.
std::size_t updateSubmersion(const Cast& cast, SimState& state, Events& events);

/// Recomputes all submersion without splashes, for a new or edited level.
void resetSubmersion(const Cast& cast, SimState& state);

} // namespace dabble
