#pragma once

#include "editor/tools/tile_stamp.h"

namespace dabble {

/// One terrain of one of a tileset's sets.
struct TerrainId {
    std::size_t set = 0;
    int terrain = 1;

    bool operator==(const TerrainId&) const = default;
};

/// Null if the tileset has no such terrain.
const TerrainSet* findTerrainSet(const Tileset* tileset, TerrainId id);

/// Adds the set under a free name, and with a terrain if it has none.
TerrainId addTerrainSet(Tileset& tileset, TerrainSet set);
TerrainId addTerrain(Tileset& tileset, std::size_t set);
/// Removes it with its marks, and its set too if that has no other.
void removeTerrain(Tileset& tileset, TerrainId id);

/// The terrain at the part of a tile that lies in `direction` from its centre.
int terrainMarkOf(const TerrainSet& set, int tile, CellPos direction);
/// Sets or clears that mark. In a set that is painted by cells, as a new one of sides is, a mark
/// brings the centre with it, and clearing the centre clears all.
void markTerrain(TerrainSet& set, int tile, CellPos direction, int terrain, bool on);

/// The tile that stands for a terrain. None while no tile has its mark.
std::optional<int> tileOfTerrain(const TerrainSet& set, int terrain);

} // namespace dabble
