#pragma once

#include "core/model/assets/project.h"
#include "editor/tools/tile_stamp.h"

namespace dabble {

/// The offset to the neighbour that each bit of `Tile::joins` stands for.
inline constexpr std::array<CellPos, 8> joinDirections = {
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

/// Gives each of `cells`, and each adjacent cell, the tile of its autotile set that best fits its
/// neighbours. The choice depends only on which neighbours are in the set or are slopes of its
/// tileset, so the order of strokes does not matter.
void autotileAround(const Project& project, Layer& layer, const std::vector<CellPos>& cells);

} // namespace dabble
