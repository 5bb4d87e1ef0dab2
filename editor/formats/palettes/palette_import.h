#pragma once

#include "editor/formats/import_names.h"

#include <QImage>

namespace dabble {

struct ImportedPalette {
    std::vector<Color> colors;
    std::vector<std::string> notes{}; ///< What was assumed or approximated.
};

/// Reads any of the palette files that paint programs write. Use `readPalette`, which also checks.
ImportedPalette readPaletteFile(const QString& path);

/// From any palette file, or from a picture. Throws `Error`.
ImportedPalette readPalette(const QString& path);

/// The palette that was imported from `path`; `preferred` wins among several. Empty if none was.
std::string paletteFromSource(const Project& project, const QString& path,
                              const std::string& preferred);

/// Gives the target palette the `colors` that were read from `path`. A merge takes only the colours
/// that differ from the last import, at whichever index the old colour has been moved to. Otherwise
/// all colours are replaced and the palette's other properties stay. Returns the conflicts.
std::vector<std::string> addPalette(Project& project, const ImportTarget& target,
                                    const QString& path, const std::vector<Color>& colors);

} // namespace dabble
