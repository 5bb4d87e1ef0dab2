#pragma once

#include "core/render/scene/draw_list.h"

namespace dabble {

/// Fills the pixels whose centres are inside `corners`, which are on the canvas and may be concave.
/// Edge pixels get the tint `rim`.
void addPolygon(DrawList& list, const std::vector<Vec2>& corners, std::uint32_t fill,
                std::uint32_t rim, double z);

} // namespace dabble
