#pragma once

#include "core/model/assets/tileset.h"
#include "editor/formats/maps/map_node.h"

#include <functional>

namespace dabble {

/// The terrain sets of one of Tiled's tilesets, as any version wrote them. `idOf` turns Tiled's
/// number of a tile into its id.
std::vector<TerrainSet> readTiledTerrains(const MapNode& tileset,
                                          const std::function<int(const MapNode&)>& idOf);

/// Adds the terrain sets to a tileset in Tiled's JSON. `numberOf` gives none for a tile that is
/// left out.
void writeTiledTerrains(const std::vector<TerrainSet>& sets,
                        const std::function<std::optional<int>(int)>& numberOf,
                        nlohmann::json& tileset);

/// Whether a terrain or a set has a class or properties, which are not read.
bool hasTerrainProperties(const MapNode& tileset);

} // namespace dabble
