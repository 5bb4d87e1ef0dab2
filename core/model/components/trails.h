#pragma once

// What a moving entity leaves behind it.

#include "core/model/components/emitter.h"

namespace dabble {

enum class RibbonShape : std::uint8_t { Line, Blade };

constexpr auto choicesOf(RibbonShape /*tag*/) {
    return std::array{"line", "blade"};
}

inline constexpr double longestTrail = 4;

struct Ribbon {
    DABBLE_RECORD(Ribbon);
    DABBLE_PROPERTY(bool, enabled, true, "When off, it grows no more and what there is fades.");
    DABBLE_PROPERTY(RibbonShape, shape, RibbonShape::Line,
                    "A line behind one point, or all that a blade sweeps over.");
    DABBLE_PROPERTY(double, duration, 0.3, "How long each part of it lasts.", .unit = Unit::Seconds,
                    .min = 0, .max = longestTrail, .step = 0.005);
    DABBLE_PROPERTY(double, width, 0.375, "At its head.", .unit = Unit::Length, .min = 0,
                    .max = 100, .step = 0.005);
    DABBLE_PROPERTY(Vec2, offset, {},
                    "The point, or the blade's base. It turns and mirrors with the entity.",
                    .unit = Unit::Length, .min = -1000, .max = 1000, .step = 0.0625);
    DABBLE_PROPERTY(Vec2, tip, Vec2(1, 0), "The blade's other end.", .unit = Unit::Length,
                    .min = -1000, .max = 1000, .step = 0.0625);
    DABBLE_PROPERTY(double, taper, 1, "The share of its width that it has lost at its tail.",
                    .min = 0, .max = 1);
    DABBLE_PROPERTY(Color, color, white, "At its head.");
    DABBLE_PROPERTY(Color, tailColor, Color(0x58b0f060), "At its tail.");
    DABBLE_PROPERTY(int, bands, 4, "How many steps of colour it has.", .min = 1, .max = 64,
                    .step = 0.05);
    DABBLE_PROPERTY(Blend, blend, Blend::Normal, "Cover what is behind, or add light to it.");
    DABBLE_PROPERTY(double, lit, 0, "How much ambient and point lights colour it.", .min = 0,
                    .max = 1);
    DABBLE_PROPERTY(double, minSpeed, 0, "It is only left at this speed or more.",
                    .unit = Unit::Speed, .min = 0, .max = 1000, .step = 0.05);
    DABBLE_PROPERTY(Move, move, Move::Any,
                    "It is only left during this move of a player or a chaser.");

    bool uses(std::string_view key) const;
};

struct Afterimages {
    DABBLE_RECORD(Afterimages);
    DABBLE_PROPERTY(bool, enabled, true,
                    "When off, no more are left and those that there are fade.");
    DABBLE_PROPERTY(double, interval, 0.05, "From one to the next.", .unit = Unit::Seconds,
                    .min = 0.01, .max = longestTrail, .step = 0.002);
    DABBLE_PROPERTY(double, duration, 0.25, "How long each lasts.", .unit = Unit::Seconds, .min = 0,
                    .max = longestTrail, .step = 0.005);
    DABBLE_PROPERTY(Color, color, Color(0x58b0f0a0),
                    "Its alpha is the opacity that each starts with.");
    DABBLE_PROPERTY(double, fill, 1, "0 keeps the sprite's own colours, and 1 is a silhouette.",
                    .min = 0, .max = 1);
    DABBLE_PROPERTY(double, minSpeed, 1, "They are only left at this speed or more.",
                    .unit = Unit::Speed, .min = 0, .max = 1000, .step = 0.05);
    DABBLE_PROPERTY(Move, move, Move::Any,
                    "They are only left during this move of a player or a chaser.");
};

} // namespace dabble
