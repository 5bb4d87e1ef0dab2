#pragma once

#include "core/render/raster/canvas.h"

namespace dabble {

inline constexpr std::uint32_t whiteTexel = 0xffffffff;

/// A frame to draw from. The pointers are at its top left texel.
struct Texture {
    const std::uint8_t* indices = nullptr;  ///< Three readable bytes must follow the last.
    const std::uint32_t* palette = nullptr; ///< 256 premultiplied colours, for `indices`.
    const std::uint32_t* colors = nullptr;  ///< Not premultiplied; in place of `indices`.
    int stride = 1;
    int width = 1;
    int height = 1;
    /// Premultiplied canvas pixels, used instead of `indices` or `colors`. They are never turned,
    /// mirrored or stretched.
    const std::uint32_t* ready = nullptr;
    bool opaque = false; ///< Every pixel of `ready` is opaque.
};

/// One thing to draw: a texture laid over a rectangle of pixels, turned about its centre.
struct DrawQuad {
    std::int32_t left = 0;
    std::int32_t top = 0;
    std::int32_t width = 1;
    std::int32_t height = 1;
    float rotation = 0;              ///< Counter-clockwise.
    std::uint32_t tint = 0xffffffff; ///< Premultiplied; multiplies each channel.
    std::uint32_t texture = 0;       ///< The texture's index in the draw list.
    bool mirrored = false;
    bool tiled = false;         ///< Repeats rather than stretching.
    std::uint8_t reduction = 1; ///< Texels per pixel, if `tiled`.
    bool reflects = false;      ///< It stands in for a reflection, whose index is `texture`.
    std::int32_t bend = -1;     ///< The bend's index in the draw list, or -1 for none.
    std::uint8_t lit = 0;       ///< From 0 to 255: how much the light map colours the quad.
    /// The texels are slopes from `slopeRippleRow`, which displace the pixels below the quad.
    bool refracts = false;
    bool bendsRows = false; ///< The bend shifts rows of texels left, instead of columns up.
    std::uint32_t fill = 0; ///< Premultiplied. It covers the lit colours, and keeps their alpha.
};

/// Shifts each column of a quad's texels, repeats included, up the body.
struct Bend {
    const std::int32_t* shifts = nullptr; ///< In 1/65536 of a texel.
    std::int32_t largest = 0;             ///< The greatest magnitude in `shifts`.
};

/// Pictures of the canvas's size that a blit may read.
struct Backdrop {
    const Canvas* light = nullptr;
    const Canvas* below = nullptr; ///< A copy of the canvas, for a quad that refracts.
};

/// The furthest that a quad which refracts moves a pixel.
inline constexpr int furthestRefraction = 7;

inline constexpr int fixedOne = 1 << 16;

/// Blends the quad over the canvas's rows from `firstRow` up to `endRow`. Each pixel looks up its
/// texel, so no rotation, scale or bend leaves a gap or mixes a colour. The arithmetic is all in
/// integers, so every target gives the same pixels.
void blit(Canvas& canvas, int firstRow, int endRow, const DrawQuad& quad, const Texture& texture,
          const Bend& bend, const Backdrop& backdrop = {});

/// A canvas as a texture of ready pixels.
inline Texture textureOf(const Canvas& canvas) {
    return {.stride = canvas.stride(),
            .width = canvas.width(),
            .height = canvas.height(),
            .ready = canvas.row(0)};
}

} // namespace dabble
