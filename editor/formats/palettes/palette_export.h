#pragma once

#include "core/model/palette.h"

#include <QString>

namespace dabble {

/// Encodes the palette by the extension of `path`: `.gpl`, `.pal` (JASC), `.hex` or `.png` (one
/// pixel per colour). Alpha is written only if some colour needs it. Throws `Error`.
std::string encodePalette(const QString& path, const Palette& palette);

} // namespace dabble
