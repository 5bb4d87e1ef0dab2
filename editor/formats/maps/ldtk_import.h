#pragma once

#include "editor/formats/maps/map_assets.h"

namespace dabble {

/// The levels of all its worlds. It and their `read` throw `Error`, and may leave the project half
/// changed.
std::vector<MapLevel> ldtkLevels(MapAssets& assets, const QString& path);

} // namespace dabble
