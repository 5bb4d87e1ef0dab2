#pragma once

#include "editor/tools/tile_stamp.h"

namespace dabble {

// Terrains that are painted on the corners and sides between cells, as Tiled's are. Such a place
// is given in half cells, so that the top left corner of the cell x, y is 2x, 2y.

/// The corners and sides of `cells`.
std::vector<CellPos> bordersOfCells(const std::vector<CellPos>& cells);
/// The sides between those of `cells` that touch. A diagonal step goes round a corner.
std::vector<CellPos> sidesBetween(const std::vector<CellPos>& cells);

/// Whether the set has tiles for where a terrain meets nothing.
bool hasOpenBorders(const TerrainSet& set);

/// Gives `places` the terrain, or with 0 none, and the cells around them tiles that fit. Where the
/// set has no tile between two terrains, those that lead from one to the other are put between.
/// `slot` is the tileset's index in the layer.
void paintBorders(const Tileset& tileset, const TerrainSet& set, int slot, int terrain,
                  const std::vector<CellPos>& places, TileGrid& grid);

} // namespace dabble
