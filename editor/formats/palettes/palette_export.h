#pragma once

#include "core/model/palette.h"

#include <QString>

namespace dabble {

/// In the format of its extension: `.gpl`, `.pal` (JASC), `.hex` or `.png` (a pixel a colour).
/// Alpha is written only if some colour needs it. Throws `Error`.
std::string encodePalette(const QString& path, const Palette& palette);

} // namespace dabble
