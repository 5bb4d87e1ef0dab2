#pragma once

#include "core/model/io/project_files.h"

#include <QString>

namespace dabble {

enum class TiledFormat : std::uint8_t { Tmx, Json };

struct TiledExport {
    std::string map;
    Files images;                   ///< By their paths from the map's folder.
    std::vector<std::string> notes; ///< What could not be carried over as it was.
};

/// One of the project's levels as a Tiled map with its tilesets embedded. Missing assets are noted.
/// `folder` is where the map will be. With one, file properties that came from a map count from
/// there.
TiledExport exportTiled(const Project& project, const std::string& level, TiledFormat format,
                        const QString& folder = {});

} // namespace dabble
