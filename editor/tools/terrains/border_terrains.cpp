#include "editor/tools/terrains/border_terrains.h"

#include "editor/tools/terrains/terrain_tiles.h"

#include <deque>
#include <set>

namespace dabble {
namespace {

CellPos borderOf(CellPos cell, CellPos direction) {
    return {2 * cell.x + 1 + direction.x, 2 * cell.y + 1 + direction.y};
}

/// Calls `visit(cell, index)` for each cell that has a mark at `place`.
template <class Visit> void forEachCellAt(CellPos place, Visit visit) {
    for (std::size_t i = 0; i < markDirections.size(); ++i)
        if (const CellPos twice{place.x - 1 - markDirections[i].x,
                                place.y - 1 - markDirections[i].y};
            twice.x % 2 == 0 && twice.y % 2 == 0)
            visit(CellPos{twice.x / 2, twice.y / 2}, i);
}

class BorderPainter {
public:
    BorderPainter(TerrainTiles tiles, int terrain, TileGrid& grid)
        : m_tiles(std::move(tiles)), m_terrain(terrain), m_grid(grid) {
        for (const TerrainTiles::Variants& variants : m_tiles.all())
            for (std::size_t i = 0; i < 64; ++i)
                if (hasMarkAt(m_tiles.kind(), i / 8) && hasMarkAt(m_tiles.kind(), i % 8))
                    m_touching[variants.marks[i / 8]].insert(variants.marks[i % 8]);
    }

    void paint(const std::vector<CellPos>& places) {
        for (const CellPos place : places)
            if (m_tiles.kind() == TerrainKind::Mixed ||
                (m_tiles.kind() == TerrainKind::Edge) == ((place.x + place.y) % 2 != 0))
                fix(place, m_terrain, 0);
        for (; !m_waiting.empty(); m_waiting.pop_front()) {
            const auto [cell, depth] = m_waiting.front();
            m_queued.set(cell.x, cell.y, {});
            fit(cell, depth);
        }
    }

private:
    enum class Firmness : std::uint8_t { Free, Known, Fixed };
    using Wish = std::pair<TerrainMarks, std::array<Firmness, 8>>;

    void fix(CellPos place, int terrain, int depth) {
        constexpr int deepest =
            16; // A set that lacks tiles could otherwise change the whole layer.
        m_fixed.set(place.x, place.y, Cell(terrain));
        forEachCellAt(place, [&](CellPos cell, std::size_t /*index*/) {
            if (m_queued.at(cell.x, cell.y) || depth > deepest ||
                (depth > 0 && !m_tiles.marksOf(m_grid.at(cell.x, cell.y))))
                return;
            m_queued.set(cell.x, cell.y, Cell(0));
            m_waiting.emplace_back(cell, depth);
        });
    }

    Wish wishAt(CellPos cell, const std::optional<std::pair<int, TerrainMarks>>& own) const {
        Wish wish{};
        auto& [marks, firmness] = wish;
        for (std::size_t i = 0; i < marks.size(); ++i) {
            if (!hasMarkAt(m_tiles.kind(), i))
                continue;
            const CellPos place = borderOf(cell, markDirections[i]);
            if (const Cell fixed = m_fixed.at(place.x, place.y)) {
                marks[i] = fixed.tile();
                firmness[i] = Firmness::Fixed;
            } else if (own) {
                marks[i] = own->second[i];
                firmness[i] = Firmness::Known;
            } else if (const std::optional<int> shared = markBeside(place)) {
                marks[i] = *shared;
                firmness[i] = Firmness::Known;
            }
        }
        return wish;
    }

    std::optional<int> markBeside(CellPos place) const {
        std::optional<int> found;
        forEachCellAt(place, [&](CellPos cell, std::size_t index) {
            if (const auto marks = m_tiles.marksOf(m_grid.at(cell.x, cell.y)))
                found = marks->second[index];
        });
        return found;
    }

    /// How many kinds of tile it takes to lead from one terrain to the other.
    int stepsBetween(int from, int to) {
        constexpr int tooFar = 8;
        const auto [entry, isNew] = m_steps.try_emplace({from, to}, 0);
        for (std::set<int> reached = {from};
             isNew && !reached.contains(to) && entry->second < tooFar; ++entry->second)
            for (const int terrain : std::set(reached))
                reached.insert(m_touching[terrain].begin(), m_touching[terrain].end());
        return entry->second;
    }

    int misfit(const TerrainMarks& marks, const Wish& wish) {
        int cost = 0;
        for (std::size_t i = 0; i < marks.size(); ++i)
            if (wish.second[i] != Firmness::Free)
                cost += stepsBetween(marks[i], wish.first[i]) *
                        (wish.second[i] == Firmness::Fixed ? 10'000 : 100);
            else if (marks[i] != 0)
                cost += marks[i] == m_terrain ? 1 : 2;
        return cost;
    }

    void fit(CellPos cell, int depth) {
        const auto own = m_tiles.marksOf(m_grid.at(cell.x, cell.y));
        const Wish wish = wishAt(cell, own);
        const TerrainTiles::Variants*& best = m_best[wish];
        if (!best)
            best = &*std::ranges::min_element(
                m_tiles.all(), {}, [&](const auto& one) { return misfit(one.marks, wish); });
        if (wish.first == TerrainMarks() && best->marks != wish.first) {
            if (own)
                m_grid.set(cell.x, cell.y, {});
            return;
        }
        if (!own || own->second != best->marks)
            m_grid.set(cell.x, cell.y, best->at(cell));
        for (std::size_t i = 0; i < best->marks.size(); ++i)
            if (wish.second[i] == Firmness::Known && best->marks[i] != wish.first[i])
                fix(borderOf(cell, markDirections[i]), best->marks[i], depth + 1);
    }

    TerrainTiles m_tiles;
    int m_terrain;
    TileGrid& m_grid;
    TileGrid m_fixed; ///< The terrains that must stay, by half cell.
    TileGrid m_queued;
    std::deque<std::pair<CellPos, int>> m_waiting; ///< Each with its distance from the brush.
    std::map<int, std::set<int>> m_touching;       ///< The terrains that share a tile with each.
    std::map<std::pair<int, int>, int> m_steps;
    std::map<Wish, const TerrainTiles::Variants*> m_best;
};

} // namespace

std::vector<CellPos> bordersOfCells(const std::vector<CellPos>& cells) {
    std::vector<CellPos> places;
    places.reserve(cells.size() * markDirections.size());
    for (const CellPos cell : cells)
        for (const CellPos direction : markDirections)
            places.push_back(borderOf(cell, direction));
    return places;
}

std::vector<CellPos> sidesBetween(const std::vector<CellPos>& cells) {
    TileGrid members;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const CellPos at = cells[i];
        members.set(at.x, at.y, Cell(0));
        if (i > 0 && std::abs(at.x - cells[i - 1].x) == 1 && std::abs(at.y - cells[i - 1].y) == 1)
            members.set(at.x, cells[i - 1].y, Cell(0));
    }
    std::vector<CellPos> places;
    members.forEach([&](int x, int y, Cell) {
        for (const CellPos way : {CellPos{1, 0}, CellPos{0, 1}})
            if (members.at(x + way.x, y + way.y))
                places.push_back(borderOf({x, y}, way));
    });
    return places;
}

bool hasOpenBorders(const TerrainSet& set) {
    return std::ranges::any_of(set.tiles, [&](const TerrainTile& tile) {
        for (std::size_t i = 0; i < std::min(tile.marks.size(), markDirections.size()); ++i)
            if (hasMarkAt(set.kind, i) && tile.marks[i] == 0)
                return true;
        return false;
    });
}

void paintBorders(const Tileset& tileset, const TerrainSet& set, int slot, int terrain,
                  const std::vector<CellPos>& places, TileGrid& grid) {
    if (!set.tiles.empty())
        BorderPainter(TerrainTiles(tileset, set, slot), terrain, grid).paint(places);
}

} // namespace dabble
