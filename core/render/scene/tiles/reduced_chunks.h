#pragma once

#include "core/render/scene/draw_list.h"
#include "core/render/scene/tiles/tile_picture.h"

#include <list>
#include <unordered_map>

namespace dabble {

/// Small pictures of whole chunks, for views so far out that single tiles are too many to draw.
/// They show the tiles as they are at the start, with palettes standing still.
class ReducedChunks {
public:
    /// In bytes. Above this, pictures that the last frame did not show are dropped.
    static constexpr std::size_t budget = std::size_t{48} << 20;

    /// Whether the layer's cells are small enough at `reduction` to be drawn as whole chunks.
    static bool suits(const Project& project, const Layer& layer, int reduction);

    /// Call before each frame.
    void start(const Project& project, const ColorHighlight& highlight);
    void add(DrawList& list, const Project& project, const Layer& layer, const CellRect& inSight,
             std::uint32_t tint);
    std::size_t bytes() const { return m_bytes; }

private:
    struct Picture {
        Shared<TileGrid::Chunk> chunk; ///< Held so that no other chunk can reuse its address.
        PlacedBitmap placed;           ///< From the chunk's top left.
        std::uint64_t frame = 0;       ///< When it was last shown.

        std::size_t bytes() const;
    };

    struct SmallTile {
        PlacedBitmap placed;
        /// The pixels of the tile's whole cell, in rows. Empty if the tile does not fit in it.
        std::vector<std::uint32_t> inCell;
    };

    /// The pictures of all layers that draw a chunk alike.
    struct Set {
        std::vector<std::string> tilesets;
        Vec2 cellSize;
        TileOrder order = TileOrder::RightDown;
        int reduction = 1;
        /// Tiles are reduced only while each still has a pixel. Whole chunks get the rest.
        int tileReduction = 1;
        std::unordered_map<std::uint32_t, SmallTile> tiles{}; ///< By `Cell::bits`.
        /// The tile that was last asked for with each hash, which is quicker to find than in a map.
        std::array<std::pair<std::uint32_t, const SmallTile*>, 4096> recent{};
        std::unordered_map<const TileGrid::Chunk*, Picture> pictures{};
    };

    Set& setFor(const Layer& layer, int reduction);
    const SmallTile& tileOf(Set& set, const Project& project, const Layer& layer, Cell cell);
    const SmallTile& bakedTile(Set& set, const Project& project, const Layer& layer, Cell cell);
    /// None unless each tile fits in its cell. It is many times quicker than `drawn`.
    std::optional<PlacedBitmap> copied(Set& set, const Project& project, const Layer& layer,
                                       const TileGrid::Chunk& chunk);
    PlacedBitmap drawn(Set& set, const Project& project, const Layer& layer,
                       const TileGrid::Chunk& chunk);

    Project m_art; ///< Only the assets that the pictures depend on.
    ColorTables m_colors;
    std::list<Set> m_sets;
    std::size_t m_bytes = 0;
    std::uint64_t m_frame = 0;
};

} // namespace dabble
