#pragma once

#include "core/render/canvas.h"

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
    /// A canvas's pixels, in place of all others. They are never turned, mirrored or stretched.
    const std::uint32_t* ready = nullptr;
    bool opaque = false; ///< Of `ready`.
};

/// One thing to draw: a texture laid over a rectangle of pixels, turned about its centre.
struct Stamp {
    std::int32_t left = 0;
    std::int32_t top = 0;
    std::int32_t width = 1;
    std::int32_t height = 1;
    float rotation = 0;              ///< Counter-clockwise.
    std::uint32_t tint = 0xffffffff; ///< Premultiplied; multiplies each channel.
    std::uint32_t texture = 0;       ///< Its number in the draw list.
    bool mirrored = false;
    bool tiled = false;         ///< Repeats rather than stretching.
    std::uint8_t reduction = 1; ///< If it is tiled: texels to a pixel.
    std::int32_t bend = -1;     ///< Its number in the draw list, if it has one.
    std::uint8_t lit = 0;       ///< Out of 255: how much a map of light colours it.
    /// Its colours are slopes, as `slopeRippleRow` gives them, and displace what is below.
    bool refracts = false;
    bool bendsRows = false; ///< Its bend shifts rows of texels to the left, and not columns up.
};

/// Shifts each column of a stamp's texels, repeats included, up the body.
struct Bend {
    const std::int32_t* shifts = nullptr; ///< In 1/65536 of a texel.
    std::int32_t largest = 0;             ///< The greatest magnitude among them.
};

/// Pictures of the canvas's size that a blit may read.
struct Backdrop {
    const Canvas* light = nullptr;
    const Canvas* below = nullptr; ///< A copy of the canvas, for a stamp that refracts.
};

inline constexpr int fixedOne = 1 << 16;

/// Blends the stamp over the canvas's rows from `firstRow` up to `endRow`.
/// Each pixel looks up its texel, so no rotation, scale or bend leaves a gap or mixes a colour.
/// All is in integers, and every target gives the same pixels.
void blit(Canvas& canvas, int firstRow, int endRow, const Stamp& stamp, const Texture& texture,
          const Bend& bend, const Backdrop& backdrop = {});

} // namespace dabble
