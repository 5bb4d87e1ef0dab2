#pragma once

#include "core/render/scene/draw_list.h"
#include "core/render/scene/scene.h"

namespace dabble {

/// Paints a liquid that is no plain box, with its waves, streams, streaks and caustics, and adds it
/// to the list.
void addShapedLiquid(DrawList& list, const Scene& scene, const Waters::Water& surface);

} // namespace dabble
