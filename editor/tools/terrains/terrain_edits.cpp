#include "editor/tools/terrains/terrain_edits.h"

#include "editor/document/names.h"
#include "editor/tools/terrains/terrain_tiles.h"

namespace dabble {

const TerrainSet* findTerrainSet(const Tileset* tileset, TerrainId id) {
    const TerrainSet* set =
        tileset && id.set < tileset->terrainSets.size() ? &tileset->terrainSets[id.set] : nullptr;
    return set && id.terrain <= std::ssize(set->terrains) ? set : nullptr;
}

TerrainId addTerrainSet(Tileset& tileset, TerrainSet set) {
    set.name = uniqueName("terrain", [&](const std::string& name) {
        return std::ranges::count(tileset.terrainSets, name, &TerrainSet::name) > 0;
    });
    set.terrains = {{.name = set.name}};
    tileset.terrainSets.push_back(std::move(set));
    return {tileset.terrainSets.size() - 1, 1};
}

TerrainId addTerrain(Tileset& tileset, std::size_t set) {
    constexpr std::array<std::uint32_t, 6> colors = {0xf2546bff, 0x4fc3f7ff, 0xffd54fff,
                                                     0x81c784ff, 0xba68c8ff, 0xff8a50ff};
    std::vector<TerrainType>& terrains = tileset.terrainSets[set].terrains;
    if (std::ssize(terrains) < maxTerrains)
        terrains.push_back({.color = Color(colors[terrains.size() % colors.size()]),
                            .name = uniqueName("terrain", [&](const std::string& name) {
                                return std::ranges::count(terrains, name, &TerrainType::name) > 0;
                            })});
    return {set, static_cast<int>(terrains.size())};
}

void removeTerrain(Tileset& tileset, TerrainId id) {
    TerrainSet& set = tileset.terrainSets[id.set];
    set.terrains.erase(set.terrains.begin() + id.terrain - 1);
    std::erase_if(set.tiles, [&](const TerrainTile& tile) {
        return tile.centre == id.terrain || std::ranges::count(tile.marks, id.terrain) > 0;
    });
    for (TerrainTile& tile : set.tiles) {
        tile.centre -= tile.centre > id.terrain ? 1 : 0;
        for (int& mark : tile.marks)
            mark -= mark > id.terrain ? 1 : 0;
    }
    if (set.terrains.empty())
        tileset.terrainSets.erase(tileset.terrainSets.begin() +
                                  static_cast<std::ptrdiff_t>(id.set));
}

int terrainMarkOf(const TerrainSet& set, int tile, CellPos direction) {
    const auto found = std::ranges::find(set.tiles, tile, &TerrainTile::id);
    if (found == set.tiles.end())
        return 0;
    const std::size_t index = markIndexOf(direction);
    return index == markDirections.size() ? found->centre
           : index < found->marks.size()  ? found->marks[index]
                                          : 0;
}

void markTerrain(TerrainSet& set, int tile, CellPos direction, int terrain, bool on) {
    const bool byCells =
        set.kind != TerrainKind::Corner && (set.tiles.empty() || set.isPaintedByCells());
    const std::size_t index = markIndexOf(direction);
    if (!on && terrainMarkOf(set, tile, direction) != terrain)
        return;
    auto found = std::ranges::find(set.tiles, tile, &TerrainTile::id);
    if (found == set.tiles.end())
        found = set.tiles.insert(
            std::ranges::find_if(set.tiles,
                                 [&](const TerrainTile& other) { return other.id > tile; }),
            {.id = tile});
    found->marks.resize(markDirections.size());
    if (index == markDirections.size())
        found->centre = on && byCells ? terrain : 0;
    else if (byCells || hasMarkAt(set.kind, index))
        found->marks[index] = on ? terrain : 0;
    if (byCells && on && found->centre == 0)
        found->centre = terrain;
    if (byCells && on && index % 2 == 1)
        set.kind = TerrainKind::Mixed;
    if (found->centre == 0 && (byCells || std::ranges::max(found->marks) == 0))
        set.tiles.erase(found);
}

std::optional<int> tileOfTerrain(const TerrainSet& set, int terrain) {
    const bool byCells = set.isPaintedByCells();
    const int named = set.terrains[static_cast<std::size_t>(terrain - 1)].tile;
    // A terrain of cells is best known by its top side.
    const auto merit = [&](const TerrainTile& tile) {
        const auto marks = std::ranges::count(tile.marks, terrain);
        if (byCells ? tile.centre != terrain : marks == 0)
            return std::ptrdiff_t{-1};
        return tile.id == named
                   ? 100
                   : marks + (byCells && !tile.marks.empty() && tile.marks[0] != terrain ? 10 : 0);
    };
    const auto best = std::ranges::max_element(set.tiles, {}, merit);
    return best == set.tiles.end() || merit(*best) < 0 ? std::nullopt : std::optional(best->id);
}

} // namespace dabble
