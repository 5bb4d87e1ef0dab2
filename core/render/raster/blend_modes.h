#pragma once

#include "core/model/assets/layer.h"
#include "core/render/raster/blit.h"

namespace dabble {

/// a × b / 255, rounded as Aseprite rounds it. `a` may be negative.
constexpr int scaledBy(int a, int b) {
    const int wide = a * b + 128;
    return (wide + (wide >> 8)) >> 8;
}

/// Mixes one channel of two opaque colours, with Aseprite's rounding.
int blendedChannel(LayerBlend mode, int back, int top);

/// Like `blit`, with a blend mode. It takes many times as long.
void blitBlended(Canvas& canvas, int firstRow, int endRow, DrawQuad quad, const Texture& texture,
                 const Bend& bend, LayerBlend mode);

} // namespace dabble
