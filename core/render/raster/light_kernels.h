#pragma once

#include "core/model/schema/value.h"
#include "core/render/raster/canvas.h"

namespace dabble {

/// A point light, on the canvas.
struct PointLight {
    Vec2 centre;
    double radius = 0;
    Color color;
    double intensity = 1;
    int bands = 0;
};

/// Adds `color` × `intensity` × (1 − d² / radius²)² to the pixels in some rows, up to white. With
/// bands, that last factor is rounded to a multiple of 1 / `bands`.
void addPointLight(Canvas& canvas, int firstRow, int endRow, const PointLight& lamp);

} // namespace dabble
