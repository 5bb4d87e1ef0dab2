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

/// The palette that came from `path`, and of several the one called `preferred`. Empty if none did.
std::string paletteFromSource(const Project& project, const QString& path,
                              const std::string& preferred);

/// Gives the target the `colors` that were read from `path`. If it merges, it takes only those that
/// differ from the last import, at whichever index the old colour has been moved to. Otherwise it
/// keeps all but its colours. Returns the clashes.
std::vector<std::string> addPalette(Project& project, const ImportTarget& target,
                                    const QString& path, const std::vector<Color>& colors);

} // namespace dabble
