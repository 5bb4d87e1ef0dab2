#pragma once

#include "editor/formats/maps/map_assets.h"

namespace dabble {

/// The levels of all the LDtk project's worlds. This function and each level's `read` throw
/// `Error`, and may leave the project half changed.
std::vector<MapLevel> ldtkLevels(MapAssets& assets, const QString& path);

} // namespace dabble
