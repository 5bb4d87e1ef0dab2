#pragma once

#include "editor/formats/import_names.h"

namespace dabble {

struct ImportedLevel {
    std::string name;
    std::size_t tiles = 0; ///< As the map counts them, which leaves out an IntGrid's values.
};

struct MapImport {
    std::vector<ImportedLevel> levels;
    std::vector<std::string> notes; ///< What is missing, or could not be carried over as it was.
    std::vector<std::string>
        clashes; ///< Where both sides changed one thing, and the project's stays.
};

// These throw `Error`, and then have changed nothing.

/// Adds a Tiled map or an LDtk project's levels, with their tilesets and images. What came from the
/// same file before is merged: the map's changes come in, and what was done here stays.
MapImport importMap(Project& project, const QString& path, ImportNames& names);

/// The same, for a map that the project's levels came from. It does nothing if the map's files are
/// as they were, and leaves out the levels that were deleted here.
MapImport reloadMap(Project& project, const std::string& file);

} // namespace dabble
