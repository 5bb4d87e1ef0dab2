#pragma once

#include "core/render/scene/draw_list.h"
#include "core/render/scene/scene.h"

namespace dabble {

/// Adds what an upright liquid mirrors, where it has an open surface.
void addReflection(DrawList& list, const Scene& scene, const Waters::Water& surface);

} // namespace dabble
