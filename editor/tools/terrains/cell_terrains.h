#pragma once

#include "core/model/assets/project.h"
#include "editor/tools/tile_stamp.h"

namespace dabble {

/// Fits the tiles of the terrain sets that are painted by cells. Each of `cells`, and each cell
/// beside one, gets the tile that best suits its neighbours, which count if they are of its terrain
/// or are slopes of its tileset. A cell beside them keeps a variant that still suits it.
/// A tile that is in several sets goes by `chosen`, or else by the first.
void fitTerrainsAround(const Project& project, Layer& layer, const std::vector<CellPos>& cells,
                       const TerrainSet* chosen = nullptr);

} // namespace dabble
