#pragma once

#include "core/render/scene/draw_list.h"
#include "core/render/scene/scene.h"

namespace dabble {

/// Adds heat haze and shock waves, which bend all that is not fixed to the screen.
void addDistortions(DrawList& list, const Scene& scene);

} // namespace dabble
