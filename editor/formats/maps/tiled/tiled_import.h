#pragma once

#include "editor/formats/maps/map_assets.h"

namespace dabble {

/// The map's one level. Reading it throws `Error`, and may leave the project half changed.
std::vector<MapLevel> tiledLevels(MapAssets& assets, const QString& path);

} // namespace dabble
