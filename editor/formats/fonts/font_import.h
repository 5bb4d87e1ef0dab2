#pragma once

// TrueType and OpenType fonts, which become sprites at one size.

#include "core/model/assets/project.h"

namespace dabble {

/// Draws the characters that `source.font` and the project's text ask for, without smoothing. Each
/// is a frame as wide as its advance. Throws `Error`.
Sprite rasterizeFont(const Project& project, const SpriteSource& source);

/// Adds the font with a palette, or puts it in place of the font of that name, whose palette stays.
void addFont(Project& project, const std::string& name, Sprite font);

/// The characters of `shown` that an imported font has not yet been drawn for.
std::u32string charactersToTake(const Sprite& font, std::u32string_view shown);

/// Names the characters that were wanted, and that the file does not have. Empty if there are none.
std::string lackOf(const Sprite& font);

} // namespace dabble
