#pragma once

#include "core/model/assets/tileset.h"
#include "editor/formats/maps/map_node.h"

namespace dabble {

/// Gives a tile the collision of the objects that Tiled has for it. `size` is the picture's. With
/// `mayFillCell`, a whole tile or a slope becomes a `TileCollision`. Returns false if an object
/// that has no area was left out.
bool readTiledShapes(const std::vector<MapNode>& objects, Vec2 size, bool mayFillCell, Tile& tile);

/// The `objectgroup` for a tile's collision, in Tiled's JSON. Null if it has none.
nlohmann::json tiledShapesOf(const Tile& tile, Vec2 size);

} // namespace dabble
