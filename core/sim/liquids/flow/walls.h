#pragma once

#include "core/sim/liquids/flow/flow_state.h"
#include "core/sim/physics/solids.h"

namespace dabble {

/// The open spans of some columns, between the tiles and the colliders that hold liquid. It is a
/// `WallSource`.
std::vector<FlowSpan> openSpansOf(const Solids& solids, int first, int count);

} // namespace dabble
