#pragma once

// Maps are measured as pictures are: in pixels or cells, right and down from the world's origin.

#include "core/model/assets/tileset.h"

namespace dabble {

inline constexpr std::size_t maxLayers = 1024;

enum class LayerKind : std::uint8_t { Tiles, Image, Entities };

constexpr auto choicesOf(LayerKind /*tag*/) {
    return std::array{"tiles", "image", "entities"};
}

enum class TileOrder : std::uint8_t { RightDown, RightUp, LeftDown, LeftUp };

constexpr auto choicesOf(TileOrder /*tag*/) {
    return std::array{"right_down", "right_up", "left_down", "left_up"};
}

constexpr bool goesLeft(TileOrder order) {
    return order == TileOrder::LeftDown || order == TileOrder::LeftUp;
}

constexpr bool goesUp(TileOrder order) {
    return order == TileOrder::RightUp || order == TileOrder::LeftUp;
}

/// The separable blend modes of the W3C's Compositing and Blending, and addition.
enum class LayerBlend : std::uint8_t {
    Normal,
    Add,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    ColorDodge,
    ColorBurn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion
};

constexpr auto choicesOf(LayerBlend /*tag*/) {
    return std::array{"normal",     "add",        "multiply",    "screen",     "overlay",
                      "darken",     "lighten",    "color_dodge", "color_burn", "hard_light",
                      "soft_light", "difference", "exclusion"};
}

/// A tile that is stacked on another or lies off the grid. Loose tiles have no collision.
struct LooseTile {
    DABBLE_RECORD(LooseTile);
    DABBLE_PROPERTY(int, x, 0, "The left of the cell that it would fill.", .unit = Unit::Pixels,
                    .required = true);
    DABBLE_PROPERTY(int, y, 0, "The top of that cell, counted downwards.", .unit = Unit::Pixels,
                    .required = true);
    DABBLE_PROPERTY(int, tile, 0, "Its id.", .min = 0, .max = maxTileId, .required = true);
    DABBLE_PROPERTY(int, tileset, 0, "Which of the layer's, counted from 0.", .min = 0,
                    .max = maxTilesetsPerLayer - 1);
    DABBLE_PROPERTY(bool, flipX, false, "Mirrors it left to right.");
    DABBLE_PROPERTY(bool, flipY, false, "Mirrors it top to bottom.");
    DABBLE_PROPERTY(bool, transpose, false, "Swaps its axes, before any mirroring.");
    DABBLE_PROPERTY(double, opacity, 1, "0 is invisible and 1 is solid.", .min = 0, .max = 1);

    Cell cell() const { return Cell(tile, tileset, {flipX, flipY, transpose}); }
};

struct Layer {
    DABBLE_RECORD(Layer);
    DABBLE_PROPERTY(std::string, name, {}, "Unique in its level.", .required = true);
    DABBLE_PROPERTY(LayerKind, kind, LayerKind::Tiles, "What it holds.", .required = true);
    DABBLE_PROPERTY(bool, visible, true, "Hidden, it still collides and its entities still play.");
    DABBLE_PROPERTY(bool, locked, false, "Keeps it from being edited by accident.");
    DABBLE_PROPERTY(double, opacity, 1, "0 is invisible and 1 is solid.", .min = 0, .max = 1);
    DABBLE_PROPERTY(Color, tint, white, "Multiplies its colours.");
    DABBLE_PROPERTY(LayerBlend, blend, LayerBlend::Normal,
                    "How its colours mix with what is behind it.");
    DABBLE_PROPERTY(Vec2, offset, {}, "Moves its picture, and its tiles' collision too.",
                    .unit = Unit::Length, .step = 0.0625);
    DABBLE_PROPERTY(Vec2, parallax, Vec2(1, 1),
                    "How fast its picture scrolls: 1 with the world, 0 not at all.",
                    .unit = Unit::Factor, .min = -100, .max = 100);
    DABBLE_PROPERTY(double, parallaxScale, 1,
                    "Sizes its tiles about the parallax origin, as distance would.",
                    .unit = Unit::Factor, .min = 0.01, .max = 16);
    DABBLE_PROPERTY(Vec2, cellSize, Vec2(16, 16), "Of its grid.", .unit = Unit::Pixels, .min = 1,
                    .max = maxImageSide, .step = 1, .whole = true);
    DABBLE_PROPERTY(std::vector<std::string>, tilesets, {}, "Its cells refer to these by position.",
                    .refers = Refers::Tileset, .hidden = true);
    DABBLE_PROPERTY(TileOrder, order, TileOrder::RightDown,
                    "In which overlapping tiles are drawn.");
    DABBLE_PROPERTY(bool, collides, true, "Otherwise its tiles are only scenery.");
    DABBLE_PROPERTY(bool, solid, false,
                    "Every tile on it is solid, unless it has a collision or a role of its own.");
    DABBLE_PROPERTY(std::optional<AutoLayer>, rules, {}, "Makes it an auto-layer.", .hidden = true);
    DABBLE_PROPERTY(std::vector<LooseTile>, looseTiles, {}, "Drawn in order, over its grid.",
                    .hidden = true);
    DABBLE_PROPERTY(std::string, sprite, {}, "An image layer's picture.", .refers = Refers::Sprite);
    DABBLE_PROPERTY(bool, repeatX, false, "Repeats the picture to the left and right.");
    DABBLE_PROPERTY(bool, repeatY, false, "Repeats the picture above and below.");
    DABBLE_PROPERTY(CustomProperties, properties, {}, "Data for a game's own code.",
                    .hidden = true);
    DABBLE_PROPERTY(std::string, mapLayer, {},
                    "Which layer of the level's source it is: Tiled's id or LDtk's uid.",
                    .hidden = true, .editorOnly = true);

    TileGrid grid{};
};

/// The rectangle that a map declares. Tiles may lie outside it.
struct MapArea {
    DABBLE_RECORD(MapArea);
    DABBLE_PROPERTY(Vec2, corner, {}, "Its top left, with y counted downwards.",
                    .unit = Unit::Pixels, .min = -1e9, .max = 1e9, .step = 1, .whole = true);
    DABBLE_PROPERTY(Vec2, size, Vec2(320, 180), "Width and height.", .unit = Unit::Pixels, .min = 1,
                    .max = 1e9, .step = 1, .whole = true, .required = true);
};

/// Where a level lies among others, which a player reaches by leaving its area.
struct WorldPlace {
    DABBLE_RECORD(WorldPlace);
    DABBLE_PROPERTY(std::string, name, {}, "Of the world.");
    DABBLE_PROPERTY(int, depth, 0, "Only levels of one depth are neighbours.");
    DABBLE_PROPERTY(Vec2, position, {}, "Of the level's origin, with y counted downwards.",
                    .unit = Unit::Pixels, .min = -1e9, .max = 1e9, .step = 1, .whole = true);
};

} // namespace dabble
