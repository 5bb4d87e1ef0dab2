#pragma once

#include "core/model/assets/tile_grid.h"
#include "editor/formats/maps/map_node.h"

namespace dabble {

// Limit checks. Each adds up the sizes that a level declares, and throws `Error` if they exceed a
// limit, before anything is unpacked or built.

void checkTiledMapLimits(const MapNode& map);
void checkLdtkLevelLimits(const MapNode& level);

/// The cells of a Tiled layer, or of one of its chunks.
CellRect areaOfTiledBlock(const MapNode& block);

} // namespace dabble
