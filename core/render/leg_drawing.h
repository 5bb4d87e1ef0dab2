#pragma once

#include "core/render/draw_list.h"
#include "core/sim/ghosts.h"

namespace dabble {

enum class LegSide : std::uint8_t { Behind, InFront };

/// Those of the entity's legs and feet that are on that side of its body.
void addLegs(DrawList& list, const Cast& cast, const SimState& state, std::size_t index,
             LegSide side);

/// All of them, in the echo's pose and tint.
void addLegs(DrawList& list, const Cast& cast, const SimState& state, const Echo& echo);

} // namespace dabble
