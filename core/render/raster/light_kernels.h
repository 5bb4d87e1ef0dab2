#pragma once

#include "core/model/schema/value.h"
#include "core/render/raster/shadow_mask.h"

namespace dabble {

/// A point light, on the canvas.
struct PointLight {
    Vec2 centre;
    double radius = 0;
    Color color;
    double intensity = 1;
    double glow = 0;
    int bands = 0;
    // A cone's axis, and the cosines of the angles from that at which it is dark and full
    std::optional<Vec2> axis{};
    double outer = 0;
    double inner = 1;
};

/// Adds `color` × `intensity` × (1 − d² / radius²)² to some rows of `light`, and `glow` times that
/// to those of `glows`, up to white. A cone and the `shadows` scale that last factor. With bands,
/// it is then rounded to a multiple of 1 / `bands`. Any of the pointers may be null.
void addPointLight(Canvas* light, Canvas* glows, int firstRow, int endRow, const PointLight& lamp,
                   const ShadowMask* shadows);

} // namespace dabble
