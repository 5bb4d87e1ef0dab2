#pragma once

#include "core/render/scene/draw_list.h"
#include "core/sim/animation/onion_skins.h"

namespace dabble {

enum class LegSide : std::uint8_t { Behind, InFront };

/// Adds the entity's legs and feet that are on `side` of its body.
void addLegs(DrawList& list, const Cast& cast, const SimState& state, std::size_t index,
             LegSide side);

/// Adds all of a trail ghost's legs, in its pose and tint.
void addLegs(DrawList& list, const Cast& cast, const SimState& state, const TrailGhost& trailGhost);

} // namespace dabble
