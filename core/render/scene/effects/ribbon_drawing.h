#pragma once

#include "core/effects/pose_trails.h"
#include "core/render/scene/draw_list.h"

namespace dabble {

/// Adds a trail's ribbon to the current layer.
void addRibbon(DrawList& list, const Ribbon& ribbon, const PoseTrails::Trail& trail);

} // namespace dabble
