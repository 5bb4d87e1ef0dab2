#pragma once

#include "core/model/assets/palette.h"

#include <QString>

namespace dabble {

struct PaletteFormat {
    QString suffix;
    std::string fileFilter; ///< For a file dialog, translated.
    std::string (*encode)(const QString& name, const std::vector<Color>& colors) = nullptr;
};

/// The files that a palette can be exported as.
std::vector<PaletteFormat> paletteFormats();

/// In the format of its extension: `.gpl`, `.pal` (JASC), `.hex` or `.png` (a pixel a colour).
/// Alpha is written only if some colour needs it. Throws `Error`.
std::string encodePalette(const QString& path, const Palette& palette);

} // namespace dabble
