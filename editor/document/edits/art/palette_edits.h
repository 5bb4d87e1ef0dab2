#pragma once

// Changes to a palette. Its colour maps, and everything else that names an index, are updated too.

#include "editor/document/draft.h"

namespace dabble {

/// In rising order, and all within the palette.
using ColorIndices = std::vector<int>;

enum class ColorOrder : std::uint8_t { Hue, Lightness, Usage };

/// Appends as many of `colors` as the palette has room for.
void appendColors(Project& project, const std::string& palette, const std::vector<Color>& colors);

/// Moves the colours, as a block, in front of the colour at `before`. Returns the block's new
/// index.
int moveColors(Project& project, const std::string& palette, const ColorIndices& moved, int before);

/// Sorts the colours among the indices that they occupy. Transparent colours come first.
void sortColors(Project& project, const std::string& palette, const ColorIndices& sorted,
                ColorOrder order);

/// Pixels of a removed colour take the nearest remaining colour. At least one colour always
/// remains.
void removeColors(Project& project, const std::string& palette, const ColorIndices& removed);

/// Pixels of the merged colours all take the colour at `into`. Returns that colour's new index.
int mergeColors(Project& project, const std::string& palette, const ColorIndices& merged, int into);

/// The indices that no pixel uses and that nothing animates.
ColorIndices unusedColors(const Project& project, const std::string& palette);

/// Makes the `blended` colours an even gradient from the first of them to the last.
void blendColors(Palette& palette, const ColorIndices& blended);

/// A ramp of five colours: two darker and cooler than `color`, `color`, and two lighter and warmer.
std::vector<Color> rampAround(Color color);

/// Moves the sprites of `from` to `into`, which gains the colours that it lacks, and removes
/// `from`. The palettes must not be in one `PaletteFamily`. Returns false, with nothing changed, if
/// the colours do not fit.
bool mergePalettes(Draft& draft, const std::string& from, const std::string& into);

/// Adds a copy of the palette as a colour map, and gives it to the selected entities that use the
/// palette.
void addVariant(Draft& draft, const std::string& palette);

/// A colour animation with starting values that have a visible effect.
ColorAnimation starterAnimation(const Palette& palette, ColorEffect kind,
                                const ColorIndices& indices);

} // namespace dabble
