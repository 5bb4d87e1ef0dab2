#pragma once

#include "core/model/schema/record.h"

namespace dabble {

/// After `World`, the nine places of the screen in reading order.
enum class Anchor : std::uint8_t {
    World,
    TopLeft,
    Top,
    TopRight,
    Left,
    Centre,
    Right,
    BottomLeft,
    Bottom,
    BottomRight
};

constexpr auto choicesOf(Anchor /*tag*/) {
    return std::array{"world",  "top_left", "top",         "top_right", "left",
                      "centre", "right",    "bottom_left", "bottom",    "bottom_right"};
}

struct Text {
    DABBLE_RECORD(Text);
    DABBLE_PROPERTY(
        std::string, text, {},
        "The words, in which {name} shows a variable, and {key:jump} the key of an action.",
        .prose = true);
    DABBLE_PROPERTY(
        Anchor, anchor, Anchor::World,
        "In the world it is centred on the entity. Otherwise it is fixed to the screen.");
    DABBLE_PROPERTY(Vec2, margin, Vec2(4, 4),
                    "From the screen's edge inwards; from its middle, right and down.",
                    .unit = Unit::Pixels, .min = -8192, .max = 8192, .step = 0.25, .whole = true);
    DABBLE_PROPERTY(bool, wraps, false, "Breaks lines at the entity's width.");
    DABBLE_PROPERTY(std::string, font, {},
                    "A sprite with a frame for each character; without one, the project's font.",
                    .refers = Refers::Sprite);
    DABBLE_PROPERTY(int, scale, 1, "How many pixels each of the font's covers.",
                    .unit = Unit::Factor, .min = 1, .max = 16, .step = 0.05);
    DABBLE_PROPERTY(Color, color, white, "Multiplies the font's colours.");
    DABBLE_PROPERTY(Color, outline, Color(0x14182aff),
                    "Around each letter, so that it shows on any art.");
};

struct Gauge {
    DABBLE_RECORD(Gauge);
    DABBLE_PROPERTY(std::string, variable, {}, "How many are full.", .refers = Refers::Variable);
    DABBLE_PROPERTY(std::string, full, {}, "The sprite to repeat.", .refers = Refers::Sprite);
    DABBLE_PROPERTY(std::string, empty, {},
                    "Stands for each that is lacking; without one, a shadow does.",
                    .refers = Refers::Sprite);
    DABBLE_PROPERTY(int, count, 3, "How many places the row has.", .min = 0, .max = 256,
                    .step = 0.05);
    DABBLE_PROPERTY(
        Anchor, anchor, Anchor::TopLeft,
        "In the world it is centred on the entity. Otherwise it is fixed to the screen.");
    DABBLE_PROPERTY(Vec2, margin, Vec2(4, 4),
                    "From the screen's edge inwards; from its middle, right and down.",
                    .unit = Unit::Pixels, .min = -8192, .max = 8192, .step = 0.25, .whole = true);
};

} // namespace dabble
