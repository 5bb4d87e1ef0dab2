#pragma once

#include "core/model/assets/sprite.h"
#include "core/model/assets/terrain_set.h"
#include "core/model/assets/tile_grid.h"
#include "core/model/assets/tile_rules.h"
#include "core/model/components/custom.h"
#include "core/model/components/surface.h"

namespace dabble {

/// A tile's collision shape. Slopes are floors, named as they are walked from left to right. A low
/// and a high slope together rise one cell over two.
enum class TileCollision : std::uint8_t {
    None,
    Solid,
    OneWay,
    SlopeUp,
    SlopeDown,
    LowUp,
    HighUp,
    HighDown,
    LowDown
};

constexpr auto choicesOf(TileCollision /*tag*/) {
    return std::array{"none",   "solid",   "one_way",   "slope_up", "slope_down",
                      "low_up", "high_up", "high_down", "low_down"};
}

/// How far up its cell a shape reaches on the left and on the right, in half cells.
std::pair<int, int> heightsOf(TileCollision collision);

/// A sheet tile's id is row × `tileIdsPerRow` + column, so no id depends on the image's size.
inline constexpr int tileIdsPerRow = 1000;

/// What a tile is to a player, besides solid.
enum class TileRole : std::uint8_t { None, Ladder, Hazard, Liquid };

constexpr auto choicesOf(TileRole /*tag*/) {
    return std::array{"none", "ladder", "hazard", "liquid"};
}

/// How a picture of another size than its cell is drawn.
enum class TileFit : std::uint8_t { Natural, Stretch, Inside };

constexpr auto choicesOf(TileFit /*tag*/) {
    return std::array{"natural", "stretch", "inside"};
}

inline constexpr std::size_t maxShapesPerTile = 64;

struct TileShape {
    DABBLE_RECORD(TileShape);
    DABBLE_PROPERTY(std::vector<Vec2>, points, {},
                    "A polygon's corners, right and down from the picture's top left.",
                    .unit = Unit::Pixels, .min = -maxImageSide, .max = maxImageSide,
                    .required = true);
    DABBLE_PROPERTY(bool, oneWay, false, "It only stops what comes from above.");
};

struct TileStep {
    DABBLE_RECORD(TileStep);
    DABBLE_PROPERTY(int, tile, 0, "The id of the tile to show.", .min = 0, .max = maxTileId,
                    .required = true);
    DABBLE_PROPERTY(double, duration, 0.1, "How long it shows.", .unit = Unit::Seconds,
                    .min = 0.001, .max = 3600, .step = 0.005, .required = true);
};

struct Tile {
    DABBLE_RECORD(Tile);
    DABBLE_PROPERTY(int, id, 0, "In a sheet, 1000 times its row plus its column.", .min = 0,
                    .max = maxTileId, .required = true);
    DABBLE_PROPERTY(std::string, sprite, {}, "Its own picture, in place of the sheet's.",
                    .refers = Refers::Sprite);
    DABBLE_PROPERTY(int, frame, 0, "Which frame of its own sprite.", .min = 0,
                    .max = maxFrames - 1);
    DABBLE_PROPERTY(Color, color, {}, "Fills its cell if it has no picture.");
    DABBLE_PROPERTY(TileCollision, collision, TileCollision::None,
                    "The part of its cell that is solid, or of its picture if that is larger.");
    DABBLE_PROPERTY(std::vector<TileShape>, shapes, {}, "What is solid, in place of that.",
                    .hidden = true);
    DABBLE_PROPERTY(TileRole, role, TileRole::None, "What else it is to a player.");
    DABBLE_PROPERTY(std::optional<Surface>, surface, {}, "Makes it ice, a conveyor or a spring.",
                    .hidden = true);
    DABBLE_PROPERTY(double, probability, 1, "Its weight among the tiles that fit one place.",
                    .min = 0);
    DABBLE_PROPERTY(int, group, 0, "As a value of an auto-layer: the number of its group, or 0.",
                    .min = 0, .max = maxRuleValue);
    DABBLE_PROPERTY(std::vector<TileStep>, animation, {}, "Tiles to show in turn, over and over.",
                    .hidden = true);
    DABBLE_PROPERTY(CustomProperties, properties, {}, "Data for a game's own code.",
                    .hidden = true);

    /// The id of the tile that this tile's animation shows at `tick`.
    int shownAt(std::int64_t tick) const;
};

struct Tileset {
    DABBLE_RECORD(Tileset);
    DABBLE_PROPERTY(std::string, sprite, {},
                    "The sheet. Without one it is a collection, whose tiles name their own.",
                    .refers = Refers::Sprite);
    DABBLE_PROPERTY(Vec2, tileSize, Vec2(16, 16), "Of each tile in the sheet.",
                    .unit = Unit::Pixels, .min = 1, .max = maxImageSide, .step = 1, .whole = true);
    DABBLE_PROPERTY(int, margin, 0, "Above and to the left of the first tile.",
                    .unit = Unit::Pixels, .min = 0, .max = maxImageSide);
    DABBLE_PROPERTY(int, spacing, 0, "Between tiles.", .unit = Unit::Pixels, .min = 0,
                    .max = maxImageSide);
    DABBLE_PROPERTY(Vec2, offset, {}, "Moves every picture right and down from its cell.",
                    .unit = Unit::Pixels, .min = -maxImageSide, .max = maxImageSide, .step = 1,
                    .whole = true);
    DABBLE_PROPERTY(
        TileFit, fit, TileFit::Natural,
        "Pictures keep their size, are stretched over their cells, or fit inside those.");
    DABBLE_PROPERTY(int, importedColumns, 0,
                    "How many columns the map that it came from numbers its tiles by.", .min = 0,
                    .max = tileIdsPerRow, .hidden = true);
    DABBLE_PROPERTY(std::vector<Tile>, tiles, {}, "Those that are more than a part of the sheet.",
                    .hidden = true);
    DABBLE_PROPERTY(CustomProperties, properties, {}, "Data for a game's own code.",
                    .hidden = true);
    DABBLE_PROPERTY(std::vector<TerrainSet>, terrainSets, {},
                    "The tiles that a brush fits together.", .hidden = true);
    DABBLE_PROPERTY(std::vector<TileRuleSet>, ruleSets, {},
                    "For the auto-layers that read its tiles as values.", .hidden = true);
    DABBLE_PROPERTY(std::vector<TilesetSource>, sources, {}, "Where it was imported from.",
                    .hidden = true, .editorOnly = true);

    const Tile* find(int id) const;
    const TileRuleSet* findRuleSet(std::string_view name) const;
    /// Whether its tiles are all plain colours, as an IntGrid's values are.
    bool holdsValues() const;
    /// Where a tile lies in the sheet, whether or not the image reaches that far.
    Frame areaOf(int id) const;
    /// How many columns and rows `sheet` has. A column or row that is only a few pixels short
    /// counts.
    std::pair<int, int> gridOf(const Image& sheet) const;
    /// Warnings if `sheet` is a few pixels short of one more column or one more row.
    std::vector<std::string> shortfalls(const Image& sheet) const;
};

} // namespace dabble
