#pragma once

#include "core/model/tile_grid.h"
#include "editor/formats/maps/map_node.h"

namespace dabble {

// Each adds up what a level declares and throws `Error` if that is past a limit, before any of it
// is unpacked or built.

void surveyTiledMap(const MapNode& map);
void surveyLdtkLevel(const MapNode& level);

/// The cells of a Tiled layer, or of one of its chunks.
CellRect areaOfTiledBlock(const MapNode& block);

} // namespace dabble
