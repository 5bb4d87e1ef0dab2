#pragma once

// Both readers throw `Error`, with no file named. CMYK is approximate, since no profile is applied.

#include "editor/formats/palettes/palette_import.h"

namespace dabble {

/// Swatch exchange, `.ase`.
ImportedPalette readSwatchExchange(std::string_view bytes);

/// Photoshop's `.aco`.
ImportedPalette readPhotoshopSwatches(std::string_view bytes);

} // namespace dabble
