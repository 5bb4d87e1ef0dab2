#pragma once

#include "core/model/io/project_files.h"

namespace dabble {

enum class TiledFormat : std::uint8_t { Tmx, Json };

struct TiledExport {
    std::string map;
    Files images;                   ///< By their paths from the map's folder.
    std::vector<std::string> notes; ///< What could not be carried over as it was.
};

/// One of the project's levels as a Tiled map with its tilesets embedded. Missing assets are noted.
TiledExport exportTiled(const Project& project, const std::string& level, TiledFormat format);

} // namespace dabble
