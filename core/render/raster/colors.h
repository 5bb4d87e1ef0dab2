#pragma once

#include "core/model/assets/project.h"
#include "core/render/raster/blit.h"

namespace dabble {

std::uint32_t premultiplied(Color color);

/// The premultiplied colour. One that `adds` has no alpha, and so covers nothing.
inline std::uint32_t blended(Color color, bool adds) {
    return premultiplied(color) & (adds ? 0x00ffffff : 0xffffffff);
}

/// Multiplies two colours channel by channel.
std::uint32_t multiplied(std::uint32_t a, std::uint32_t b);

/// Both are premultiplied.
inline std::uint32_t laidOver(std::uint32_t top, std::uint32_t under) {
    return top + multiplied(under, (~top >> 24) * 0x01010101);
}

/// What to multiply a texture by: `color` at `opacity`, under `lit` of the ambient light.
std::uint32_t tintOf(Color color, double opacity, Color ambient, double lit);

/// `colorMap` if the project has it, or else the sprite's own. Null if neither is there.
const Palette* paletteFor(const Project& project, const Sprite& sprite, std::string_view colorMap);

/// A texture for `area` of the image. `table` gives the colours of an indexed image.
Texture textureOf(const Image& image, const Frame& area, const std::uint32_t* table);

/// A rectangle of an image in full colour, exactly as it is stored: nothing is blended.
Image colorsOf(const Image& image, const Frame& area, const Palette* palette);

} // namespace dabble
