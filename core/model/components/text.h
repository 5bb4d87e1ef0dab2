#pragma once

#include "core/model/schema/record.h"

namespace dabble {

/// After `World`, the nine places of the screen in reading order. `Above` is in the world too.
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
    BottomRight,
    Above
};

constexpr auto choicesOf(Anchor /*tag*/) {
    return std::array{"world", "top_left",    "top",    "top_right",    "left", "centre",
                      "right", "bottom_left", "bottom", "bottom_right", "above"};
}

constexpr bool isOnScreen(Anchor anchor) {
    return anchor != Anchor::World && anchor != Anchor::Above;
}

struct Text {
    DABBLE_RECORD(Text);
    DABBLE_PROPERTY(
        std::string, text, {},
        "The words, in which {name} shows a variable, and {key:jump} the key of an action.",
        .prose = true);
    DABBLE_PROPERTY(Anchor, anchor, Anchor::World,
                    "World centres it on the entity, and Above puts it over that. The others fix "
                    "it to the screen.");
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

enum class GaugeValue : std::uint8_t { Variable, Health, Breath, Expression };

constexpr auto choicesOf(GaugeValue /*tag*/) {
    return std::array{"variable", "health", "breath", "expression"};
}

enum class GaugeStyle : std::uint8_t { Icons, Bar };

constexpr auto choicesOf(GaugeStyle /*tag*/) {
    return std::array{"icons", "bar"};
}

struct Gauge {
    DABBLE_RECORD(Gauge);
    DABBLE_PROPERTY(
        GaugeValue, shows, GaugeValue::Variable,
        "Health and breath are those of this entity or its parent, or else the player's.");
    DABBLE_PROPERTY(std::string, variable, {}, "How many are full.", .refers = Refers::Variable);
    DABBLE_PROPERTY(std::string, expression, {}, "Lua that gives the number to show.", .lua = true);
    DABBLE_PROPERTY(GaugeStyle, style, GaugeStyle::Icons,
                    "A row of icons, or a bar that fills from the left.");
    DABBLE_PROPERTY(std::string, full, {},
                    "The sprite to repeat, or to stretch over the bar's full part.",
                    .refers = Refers::Sprite);
    DABBLE_PROPERTY(std::string, empty, {},
                    "Stands for what is lacking; without one, a shadow does.",
                    .refers = Refers::Sprite);
    DABBLE_PROPERTY(int, count, 3, "How many places the row has.", .min = 0, .max = 256,
                    .step = 0.05);
    DABBLE_PROPERTY(double, most, 100, "The value that fills the bar.", .min = 0.001, .max = 1e9,
                    .step = 0.1);
    DABBLE_PROPERTY(Vec2, size, Vec2(48, 6), "Of the bar.", .unit = Unit::Pixels, .min = 1,
                    .max = 8192, .step = 0.25, .whole = true);
    DABBLE_PROPERTY(Color, color, white, "Of what is full, if that has no sprite.");
    DABBLE_PROPERTY(bool, hidesWhenFull, false, "It only shows while something is lacking.");
    DABBLE_PROPERTY(Anchor, anchor, Anchor::TopLeft,
                    "World centres it on the entity, and Above puts it over that. The others fix "
                    "it to the screen.");
    DABBLE_PROPERTY(Vec2, margin, Vec2(4, 4),
                    "From the screen's edge inwards; from its middle, right and down.",
                    .unit = Unit::Pixels, .min = -8192, .max = 8192, .step = 0.25, .whole = true);

    bool uses(std::string_view key) const;
};

struct Panel {
    DABBLE_RECORD(Panel);
    DABBLE_PROPERTY(std::string, sprite, {},
                    "Stretched by its nine slices. Without one, the panel is plain.",
                    .refers = Refers::Sprite);
    DABBLE_PROPERTY(Color, color, Color(0x14182ae8), "Fills a plain panel.");
    DABBLE_PROPERTY(Color, rim, Color(0xffe29aff), "The line round a plain panel.");
    DABBLE_PROPERTY(bool, fits, true,
                    "It lies round the entity's menu, text or gauge, if there is one.");
    DABBLE_PROPERTY(Vec2, padding, Vec2(6, 6), "From what it lies round to its edge.",
                    .unit = Unit::Pixels, .min = 0, .max = 8192, .step = 0.25, .whole = true);
    DABBLE_PROPERTY(
        Anchor, anchor, Anchor::World,
        "With nothing to lie round, it has the entity's size, and is placed as text is.");
    DABBLE_PROPERTY(Vec2, margin, Vec2(4, 4),
                    "From the screen's edge inwards; from its middle, right and down.",
                    .unit = Unit::Pixels, .min = -8192, .max = 8192, .step = 0.25, .whole = true);

    bool uses(std::string_view key) const;
};

} // namespace dabble
