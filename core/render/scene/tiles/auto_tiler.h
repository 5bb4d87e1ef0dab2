#pragma once

#include "core/model/assets/project.h"

namespace dabble {

/// A tile that a rule has placed.
struct RuleTile {
    int x = 0; ///< As in `LooseTile`.
    int y = 0;
    Cell cell;
    int column = 0; ///< Of the cell that the rule matched.
    int row = 0;
    std::uint16_t rule = 0; ///< Counted from the first that is tried.
    std::uint8_t opacity = 255;
    bool isGround =
        false; ///< It is the lowest tile of that cell, and lies on the grid at full opacity.
};

/// Puts tiles in the order in which they are drawn.
void sortForDrawing(std::vector<RuleTile>& tiles);

/// The cells that a level's auto-layer dresses: the level's area, or else those near its values.
CellRect dressedAreaOf(const Level& level, const Layer& layer);

/// Runs an auto-layer's rules, a chunk at a time.
class AutoTiler {
public:
    /// All that the tiles of one chunk depend on, besides the rules.
    struct Input {
        CellRect cells;                   ///< The part of the chunk that is dressed.
        std::vector<std::int16_t> values; ///< Of the chunk and a margin. -1 is outside the level.
        std::vector<bool> blocked;

        bool operator==(const Input&) const = default;
    };

    /// It places nothing unless the layer has rules that run, and a tileset.
    AutoTiler(const Project& project, const Level& level, const Layer& layer);

    /// How many cells a tile may lie from the one that matched.
    int reach() const { return m_reach; }

    static Input inputOf(const Level& level, const Layer& layer, const CellRect& area, int row,
                         int column);
    std::vector<RuleTile> tilesOf(const Input& input) const;

private:
    struct Test {
        int x;
        int y;
        int code; ///< As in `TileRule::pattern`.
    };

    struct StampTile {
        int id;
        int x;
        int y;
        bool covers; ///< It hides all that later rules would put in its cell.
    };

    struct Compiled {
        TileRule rule;
        std::vector<Test> tests{}; ///< From the centre outwards.
        std::vector<std::vector<StampTile>> choices{};
    };

    void compile(const Project& project, const Tileset& art, const TileRule& rule);
    bool matches(const Compiled& compiled, const std::int16_t* value, int flips) const;
    bool isLucky(const TileRule& rule, int x, int y) const;
    /// Adds the rule's tiles, and returns whether later rules must leave the cell.
    bool apply(std::size_t number, const std::int16_t* value, int x, int y,
               std::vector<RuleTile>& tiles) const;

    std::vector<Compiled> m_rules;
    std::vector<int> m_groupCodes; ///< By value.
    std::int64_t m_seed = 0;
    int m_cellWidth;
    int m_cellHeight;
    int m_drop = 0; ///< How much higher than a cell the tiles are.
    int m_reach = 0;
};

/// All the tiles that rules give a layer, in drawing order. Throws `Error` for over 64 million
/// cells.
std::vector<RuleTile> ruleTilesOf(const Project& project, const Level& level, const Layer& layer);

} // namespace dabble
