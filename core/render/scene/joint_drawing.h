#pragma once

#include "core/render/scene/draw_list.h"

namespace dabble {

/// Adds a line for each of the entity's ropes and springs. A slack rope sags.
void addJoints(DrawList& list, const Cast& cast, const SimState& state, std::size_t entity);

} // namespace dabble
