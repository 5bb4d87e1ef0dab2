#pragma once

#include "core/model/assets/project.h"

namespace dabble {

/// Where a tile's whole picture lies, in pixels.
struct TileBox {
    Vec2 size;
    Vec2 offset; ///< Of its bottom left, right and down from the cell's.
    Vec2 scale{1, 1};
};

/// The frame of the tile's own sprite. Null if it has none, or a missing one.
const Frame* ownFrameOf(const Project& project, const Tile& tile);

/// The size of a tile's picture as it is stored. None for a plain colour. `tile` is null for a part
/// of the sheet that the tileset does not list.
std::optional<Vec2> naturalSizeOf(const Project& project, const Tileset& tileset, const Tile* tile);

TileBox tileBoxOf(const Project& project, const Tileset& tileset, const Tile* tile, Vec2 cellSize);

/// The polygon of `collision` in a picture of `size`, right and down from its top left.
TileShape shapeOf(TileCollision collision, Vec2 size);

} // namespace dabble
