#pragma once

#include "core/render/scene/draw_list.h"
#include "core/render/scene/scene.h"

namespace dabble {

void addCaustics(DrawList& list, const Scene& scene, std::size_t entity);
void addRipples(DrawList& list, const Scene& scene, std::size_t entity);
/// Each liquid's tint, surface line and reflection, with its waves, foam and steam.
void addLiquids(DrawList& list, const Scene& scene);

} // namespace dabble
