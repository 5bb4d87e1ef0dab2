#pragma once

#include "core/render/scene/draw_list.h"
#include "core/render/scene/screens/key_labels.h"

namespace dabble {

/// Notes that fall to their keys, the last judgement and the combo. `corner` is the top left, in
/// the canvas.
void addLanes(DrawList& list, const Cast& cast, const SimState& state, const KeyLabels& keyLabels,
              const Rhythm& rhythm, Vec2 corner, double z);

} // namespace dabble
