#pragma once

#include "core/model/assets/palette.h"

namespace dabble {

enum class Fit : std::uint8_t { Stretch, Natural, Tile, NineSlice };

constexpr auto choicesOf(Fit /*tag*/) {
    return std::array{"stretch", "natural", "tile", "nine_slice"};
}

/// The `sprite` component: which sprite an entity shows, and how.
struct Appearance {
    DABBLE_RECORD(Appearance);
    DABBLE_PROPERTY(std::string, name, {}, "The sprite to draw.", .refers = Refers::Sprite);
    DABBLE_PROPERTY(
        std::string, sequence, {},
        "The sequence to play while no rule of an animator holds; without one, the sprite's first.",
        .refers = Refers::Sequence);
    DABBLE_PROPERTY(double, speed, 1, "How fast the sequence plays.", .unit = Unit::Factor,
                    .min = 0, .max = 100);
    DABBLE_PROPERTY(std::string, colorMap, {}, "A palette to use in place of the sprite's own.",
                    .refers = Refers::Palette);
    DABBLE_PROPERTY(std::vector<IndexColor>, recolor, {},
                    "Single indices to show in other colours.");
    DABBLE_PROPERTY(Fit, fit, Fit::Stretch,
                    "Stretch the frame over the entity, draw it at its natural size, repeat it "
                    "from the top left, or keep its corners and repeat the rest. The frame's box "
                    "\"middle\", or else the sprite's nine slices, say where the corners end.");
    DABBLE_PROPERTY(Vec2, scale, Vec2(1, 1), "Sizes the picture, and not the collider.",
                    .unit = Unit::Factor, .min = 0, .max = 100);
    DABBLE_PROPERTY(Vec2, offset, {}, "Moves the picture and nothing else.", .unit = Unit::Length,
                    .min = -1e4, .max = 1e4, .step = 0.0625);
    DABBLE_PROPERTY(bool, flip, false, "Mirrors it left to right. Art should face right.");
    DABBLE_PROPERTY(double, opacity, 1, "0 is invisible and 1 is solid.", .min = 0, .max = 1);
    DABBLE_PROPERTY(double, lit, 1, "How much ambient and point lights colour it.", .min = 0,
                    .max = 1);
    DABBLE_PROPERTY(Color, outline, {}, "A line of one pixel round it. A clear colour is none.");
};

} // namespace dabble
