#include "editor/tools/terrains/cell_terrains.h"

#include "editor/tools/terrains/terrain_tiles.h"

#include <list>

namespace dabble {
namespace {

/// Whether a slope at offset `step` turns a whole side, or a solid corner, towards the cell.
bool meetsSlope(TileCollision collision, Flips flips, CellPos step) {
    const auto [left, right] = heightsOf(collision);
    CellPos touched{flips.horizontal ? step.x : -step.x, flips.vertical ? step.y : -step.y};
    if (flips.diagonal)
        std::swap(touched.x, touched.y);
    if (left == right || touched.x == 0)
        return left != right && touched.y > 0;
    return (touched.x < 0 ? left : right) >= (touched.y > 0 ? 1 : 2);
}

class CellFitter {
public:
    CellFitter(const Tileset& tileset, const TerrainSet& set, int slot)
        : m_tiles(tileset, set, slot) {
        for (const Tile& tile : tileset.tiles)
            if (tile.collision > TileCollision::OneWay)
                m_slopes[Cell(tile.id, slot).identity()] = tile.collision;
        for (const TerrainSet& other : tileset.terrainSets)
            for (const TerrainTile& tile : other.tiles)
                m_slopes.erase(Cell(tile.id, slot).identity());
    }

    bool holds(Cell cell) const { return m_tiles.marksOf(cell).has_value(); }

    /// The cell must be one that it holds.
    void fit(TileGrid& grid, CellPos at, bool keepsVariant) {
        const auto own = m_tiles.marksOf(grid.at(at.x, at.y));
        const int centre = own->first;
        TerrainMarks around{};
        for (std::size_t i = 0; i < around.size(); ++i) {
            const CellPos step = markDirections[i];
            const Cell other = grid.at(at.x + step.x, at.y + step.y);
            const auto slope = m_slopes.find(other.identity());
            if (const auto marks = m_tiles.marksOf(other))
                around[i] = marks->first;
            else if (slope != m_slopes.end() && meetsSlope(slope->second, other.flips(), step))
                around[i] = centre;
        }
        for (std::size_t i = 1; i < around.size(); i += 2)
            if (around[i] == centre && (around[i - 1] != centre || around[(i + 1) % 8] != centre))
                around[i] = around[i - 1] != centre ? around[i - 1] : around[(i + 1) % 8];
        const TerrainTiles::Variants*& best = m_best[{centre, around}];
        if (!best)
            best = &*std::ranges::min_element(
                m_tiles.all(), {}, [&](const auto& one) { return misfit(one, centre, around); });
        if (!keepsVariant || best->marks != own->second)
            grid.set(at.x, at.y, best->at(at));
    }

private:
    /// Where the set lacks a case, joining across the right sides counts for more than corners.
    static int misfit(const TerrainTiles::Variants& variants, int centre,
                      const TerrainMarks& around) {
        int cost = variants.centre == centre ? 0 : 10'000;
        for (std::size_t i = 0; i < around.size(); ++i)
            if ((variants.marks[i] == centre) != (around[i] == centre))
                cost += i % 2 == 0 ? 50 : 10;
            else if (variants.marks[i] != around[i])
                ++cost;
        return cost;
    }

    TerrainTiles m_tiles;
    std::map<std::uint32_t, TileCollision> m_slopes; ///< Those that are in no set.
    std::map<std::pair<int, TerrainMarks>, const TerrainTiles::Variants*> m_best;
};

} // namespace

void fitTerrainsAround(const Project& project, Layer& layer, const std::vector<CellPos>& cells,
                       const TerrainSet* chosen) {
    std::list<CellFitter> fitters;
    for (int slot = 0; slot < std::ssize(layer.tilesets); ++slot)
        if (const Tileset* tileset = project.tilesetOf(layer, Cell(0, slot)))
            for (const TerrainSet& set : tileset->terrainSets)
                if (set.isPaintedByCells())
                    fitters.emplace(&set == chosen ? fitters.begin() : fitters.end(), *tileset, set,
                                    slot);
    if (fitters.empty())
        return;
    TileGrid done;
    const auto fit = [&](CellPos at, bool keepsVariant) {
        done.set(at.x, at.y, Cell(0));
        for (CellFitter& fitter : fitters)
            if (fitter.holds(layer.grid.at(at.x, at.y)))
                return fitter.fit(layer.grid, at, keepsVariant);
    };
    for (const CellPos at : cells)
        fit(at, false);
    for (const CellPos at : cells)
        for (const CellPos step : markDirections)
            if (const CellPos near{at.x + step.x, at.y + step.y}; !done.at(near.x, near.y))
                fit(near, true);
}

} // namespace dabble
