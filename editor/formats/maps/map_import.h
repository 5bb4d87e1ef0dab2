#pragma once

#include "editor/formats/import_names.h"

namespace dabble {

struct ImportedLevel {
    std::string name;
    std::size_t tiles = 0; ///< The map's tile count, not including IntGrid values.
};

struct MapImport {
    std::vector<ImportedLevel> levels;
    std::vector<std::string> notes; ///< What is missing, or could not be carried over as it was.
    std::vector<std::string>
        clashes; ///< Changes made on both sides. The project's version is kept.
};

// The functions below throw `Error`, and then have changed nothing.

/// Adds a Tiled map, a Tiled world's maps or an LDtk project's levels, with their tilesets and
/// images. Assets from an earlier import of the file are merged: the map's changes come in, and
/// edits made in Dabble stay.
MapImport importMap(Project& project, const QString& path, ImportNames& names);

/// Like `importMap`, for a map or a world that the project's levels came from. Does nothing if its
/// files are unchanged, and skips levels that were deleted from the project.
MapImport reloadMap(Project& project, const std::string& file);

} // namespace dabble
