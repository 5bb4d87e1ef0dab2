#include "editor/tools/terrains/terrain_tiles.h"

#include "core/model/math/random.h"

namespace dabble {
namespace {

std::vector<Flips> orientationsOf(const TerrainSet& set) {
    std::vector<Flips> all;
    for (int bits = 0; bits < 8; ++bits) {
        const Flips flips{(bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0};
        const bool mirrors = (flips.horizontal != flips.vertical) != flips.diagonal;
        if (set.turns ? !mirrors || set.flipX || set.flipY
                      : !flips.diagonal && (set.flipX || !flips.horizontal) &&
                            (set.flipY || !flips.vertical))
            all.push_back(flips);
    }
    return all;
}

TerrainMarks flippedMarks(const TerrainMarks& marks, Flips flips) {
    TerrainMarks flipped{};
    for (std::size_t i = 0; i < marks.size(); ++i) {
        CellPos way = markDirections[i];
        if (flips.diagonal)
            std::swap(way.x, way.y);
        flipped[markIndexOf({flips.horizontal ? -way.x : way.x, flips.vertical ? -way.y : way.y})] =
            marks[i];
    }
    return flipped;
}

TerrainMarks marksThatCount(const TerrainSet& set, const TerrainTile& tile) {
    TerrainMarks marks{};
    for (std::size_t i = 0; i < std::min(marks.size(), tile.marks.size()); ++i)
        marks[i] = hasMarkAt(set.kind, i) ? tile.marks[i] : 0;
    // A cell only joins across a corner if it joins across both sides beside that.
    for (std::size_t i = 1; i < marks.size(); i += 2)
        if (marks[i] == tile.centre &&
            (marks[i - 1] != tile.centre || marks[(i + 1) % 8] != tile.centre))
            marks[i] = 0;
    return marks;
}

} // namespace

std::size_t markIndexOf(CellPos direction) {
    return static_cast<std::size_t>(std::ranges::find(markDirections, direction) -
                                    markDirections.begin());
}

Cell TerrainTiles::Variants::at(CellPos place, std::uint64_t seed) const {
    double total = 0;
    for (const auto& entry : weighted)
        total += entry.second;
    double left = total * RandomKey()
                              .with(seed)
                              .with(static_cast<std::uint64_t>(place.x))
                              .with(static_cast<std::uint64_t>(place.y))
                              .fraction();
    for (const auto& [cell, weight] : weighted) {
        left -= weight;
        if (left < 0)
            return cell;
    }
    return weighted.front().first;
}

TerrainTiles::TerrainTiles(const Tileset& tileset, const TerrainSet& set, int slot)
    : m_kind(set.kind) {
    for (const TerrainTile& tile : set.tiles)
        m_marks[Cell(tile.id, slot).identity()] = {tile.centre, marksThatCount(set, tile)};
    std::map<int, double> probabilities;
    for (const Tile& tile : tileset.tiles)
        probabilities[tile.id] = tile.probability;
    std::map<std::pair<int, TerrainMarks>, std::size_t> known;
    for (const Flips flips : orientationsOf(set)) {
        for (const TerrainTile& tile : set.tiles) {
            const Cell cell(tile.id, slot, flips);
            const auto key = *marksOf(cell);
            const auto [entry, isNew] = known.try_emplace(key, m_variants.size());
            if (isNew)
                m_variants.push_back({key.first, key.second});
            auto& weighted = m_variants[entry->second].weighted;
            double weight = probabilities.try_emplace(tile.id, 1).first->second;
            for (const int mark : key.second)
                if (mark > 0 && mark <= std::ssize(set.terrains))
                    weight *= set.terrains[static_cast<std::size_t>(mark - 1)].probability;
            if (isNew || !set.prefersUnturned || flips == Flips() ||
                weighted.front().first.flips() != Flips())
                weighted.emplace_back(cell, weight);
        }
    }
}

std::optional<std::pair<int, TerrainMarks>> TerrainTiles::marksOf(Cell cell) const {
    const auto found = m_marks.find(cell.identity());
    if (found == m_marks.end())
        return std::nullopt;
    const auto& [centre, marks] = found->second;
    return std::pair(centre, cell.flips() == Flips() ? marks : flippedMarks(marks, cell.flips()));
}

} // namespace dabble
