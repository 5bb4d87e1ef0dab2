#pragma once

#include "core/render/raster/blit.h"

namespace dabble {

/// A picture that is ready to lay on a canvas, pixel for pixel.
struct Bitmap {
    Canvas pixels;
    bool opaque = false;

    /// Shrinks `source`: each pixel is the mean of a square `reduction` wide, clipped at the edges.
    Bitmap(Canvas source, int reduction);

    Texture texture() const;
    DrawQuad quadAt(int left, int top) const {
        return {.left = left, .top = top, .width = pixels.width(), .height = pixels.height()};
    }
};

/// `a / b`, rounded down.
constexpr int floorDivided(int a, int b) {
    return a / b - (a % b < 0 ? 1 : 0);
}

} // namespace dabble
