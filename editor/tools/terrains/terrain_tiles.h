#pragma once

#include "editor/tools/tile_stamp.h"

namespace dabble {

/// The terrains of a tile's sides and corners, clockwise from the top.
using TerrainMarks = std::array<int, 8>;

/// The way from a tile's centre to each of its marks. Even ones are sides.
inline constexpr std::array<CellPos, 8> markDirections = {
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

/// The index in `markDirections`, or 8 for the centre.
std::size_t markIndexOf(CellPos direction);

constexpr bool hasMarkAt(TerrainKind kind, std::size_t index) {
    return kind == TerrainKind::Mixed || (kind == TerrainKind::Edge) == (index % 2 == 0);
}

/// The tiles of one terrain set, in each orientation that it allows, to choose from.
class TerrainTiles {
public:
    /// Tiles that have the same marks, and so can stand in for each other.
    struct Variants {
        int centre = 0;
        TerrainMarks marks{};
        std::vector<std::pair<Cell, double>> weighted{};

        /// The choice depends only on the cell's place and the seed.
        Cell at(CellPos place, std::uint64_t seed = 0) const;
    };

    /// `slot` is the tileset's index in the layer.
    TerrainTiles(const Tileset& tileset, const TerrainSet& set, int slot);

    TerrainKind kind() const { return m_kind; }
    /// The centre and the marks of a tile as it is placed. None if it is not of this set.
    std::optional<std::pair<int, TerrainMarks>> marksOf(Cell cell) const;
    const std::vector<Variants>& all() const { return m_variants; }

private:
    TerrainKind m_kind;
    std::map<std::uint32_t, std::pair<int, TerrainMarks>> m_marks; ///< By `Cell::identity`.
    std::vector<Variants> m_variants;
};

} // namespace dabble
