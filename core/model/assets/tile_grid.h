#pragma once

#include "core/model/schema/shared.h"

#include <array>
#include <cstdint>
#include <map>
#include <span>

namespace dabble {

inline constexpr int maxTileId = 999'999;
inline constexpr int maxTilesetsPerLayer = 512;
/// Columns and rows run from `-maxCellIndex` to `maxCellIndex`.
inline constexpr int maxCellIndex = 1'000'000;
inline constexpr std::size_t maxChunksPerLevel = 65'536;

/// One of eight orientations. The diagonal flip, which swaps x and y, applies first.
struct Flips {
    bool horizontal = false;
    bool vertical = false;
    bool diagonal = false;

    bool operator==(const Flips&) const = default;
};

/// A tile of one of a layer's tilesets, or nothing.
class Cell {
public:
    constexpr Cell() = default;
    /// `tileset` is an index into the layer's list of tilesets.
    constexpr explicit Cell(int tile, int tileset = 0, Flips flips = {})
        : m_bits(static_cast<std::uint32_t>((tile + 1) | tileset << 20) |
                 (flips.diagonal ? 1U << 29 : 0) | (flips.vertical ? 1U << 30 : 0) |
                 (flips.horizontal ? 1U << 31 : 0)) {}

    bool operator==(const Cell&) const = default;
    explicit operator bool() const { return m_bits != 0; }
    int tile() const { return static_cast<int>(m_bits & 0xfffff) - 1; }
    int tileset() const { return static_cast<int>(m_bits >> 20 & 0x1ff); }
    Flips flips() const {
        return {m_bits >> 31 != 0, (m_bits >> 30 & 1) != 0, (m_bits >> 29 & 1) != 0};
    }
    std::uint32_t bits() const { return m_bits; }
    /// The tile and tileset bits without the flips, so equal for every orientation of a tile.
    std::uint32_t identity() const { return m_bits & 0x1fffffff; }

private:
    std::uint32_t m_bits = 0;
};

/// A rectangle of cells. `right` and `bottom` are exclusive.
struct CellRect {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    bool operator==(const CellRect&) const = default;
    bool isEmpty() const { return left >= right || top >= bottom; }
};

/// Cells by column and row, with rows counted downwards. Copies share their chunks: an edit copies
/// one chunk, and a comparison skips the shared ones.
class TileGrid {
public:
    static constexpr int chunkSide = 32;

    struct Chunk {
        int count = 0; ///< Cells with a tile. Never 0, so that equal grids have equal chunks.
        std::array<Cell, std::size_t{chunkSide} * chunkSide> cells{};

        bool operator==(const Chunk&) const = default;
    };
    /// Keyed by (row, column), both counted in chunks.
    using Chunks = std::map<std::pair<int, int>, Shared<Chunk>>;

    static constexpr int chunkOf(int index) { return index >> 5; }

    Cell at(int x, int y) const;
    void set(int x, int y, Cell cell) { writeRow(x, y, {&cell, 1}); }
    /// Reads cells from (x, y) rightwards.
    void readRow(int x, int y, std::span<Cell> cells) const;
    void writeRow(int x, int y, std::span<const Cell> cells);

    const Chunks& chunks() const { return *m_chunks; }
    std::size_t count() const;
    /// The bounds of all chunks, in cells. Quicker to find than the bounds of the tiles.
    CellRect chunkBounds() const;
    /// The bounds of all tiles.
    CellRect bounds() const;

    /// Calls `visit(x, y, cell)` for each tile, chunk by chunk.
    template <class Visit> void forEach(Visit visit) const {
        for (const auto& [place, chunk] : chunks())
            for (int i = 0; i < chunkSide * chunkSide; ++i)
                if (const Cell cell = chunk->cells[static_cast<std::size_t>(i)])
                    visit(place.second * chunkSide + i % chunkSide,
                          place.first * chunkSide + i / chunkSide, cell);
    }

    bool operator==(const TileGrid&) const = default;

private:
    Shared<Chunks> m_chunks;
};

} // namespace dabble
