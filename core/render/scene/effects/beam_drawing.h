#pragma once

#include "core/render/scene/draw_list.h"
#include "core/render/scene/scene.h"

namespace dabble {

/// Adds an entity's beam or lightning to the current layer.
void addBeam(DrawList& list, const Scene& scene, std::size_t index);

} // namespace dabble
