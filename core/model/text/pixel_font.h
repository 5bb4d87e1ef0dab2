#pragma once

#include "core/model/assets/sprite.h"

namespace dabble {

/// The built-in font: Latin-1, with quotes, dashes and arrows. Glyphs use palette index 1.
const Sprite& pixelFont();

/// Pixel rows above the built-in font's capitals, which only accents use.
inline constexpr int pixelFontHeadroom = 3;

/// The character of each of `pixelFont`'s frames.
const std::u32string& pixelFontCharacters();

} // namespace dabble
