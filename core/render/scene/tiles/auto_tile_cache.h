#pragma once

#include "core/render/scene/tiles/auto_tiler.h"

namespace dabble {

/// Keeps what rules gave the chunks in sight from frame to frame, for as long as their values stay.
class AutoTileCache {
public:
    struct Dressing {
        std::vector<RuleTile> tiles; ///< In drawing order.
        TileGrid ground;             ///< Only if asked for. `tiles` then lacks these.
    };

    /// The tiles that may show in `sight`. Far out, they are too many to draw one by one: `isFar`
    /// asks for each cell's lowest as a grid, and for the others only while they are few.
    Dressing dress(const Project& project, const Level& level, const Layer& layer, CellRect sight,
                   bool isFar);

private:
    struct Chunk {
        AutoTiler::Input input;
        std::vector<RuleTile> tiles;
        bool isStale = true;
    };

    /// All that the compiled rules depend on.
    struct Setting {
        AutoLayer rules;
        Vec2 cellSize;
        Shared<Tileset> values;
        Shared<Tileset> art;
        Shared<Image> sheet;

        bool operator==(const Setting&) const = default;
    };

    struct Entry {
        Setting setting;
        AutoTiler tiler;
        std::optional<MapArea> map{};
        CellRect area{};
        TileGrid source{};
        TileGrid blockers{};
        TileGrid ground{};
        std::map<std::pair<int, int>, Chunk> chunks{};

        /// Marks the chunks around those in which `now` differs from `known`, which it replaces.
        void follow(TileGrid& known, const TileGrid& now);
        const Chunk& chunkAt(const Level& level, const Layer& layer, int row, int column);
    };

    Entry* entryFor(const Project& project, const Level& level, const Layer& layer);

    std::map<std::string, Entry> m_entries; ///< By the layer's name.
};

} // namespace dabble
