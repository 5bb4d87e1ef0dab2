#pragma once

// Water seen from above. Ripples, caustics and bobbing are only drawn, and move no body.

#include "core/model/schema/record.h"

namespace dabble {

enum class RippleLook : std::uint8_t { Brightness, Ramp, Transparency };

constexpr auto choicesOf(RippleLook /*tag*/) {
    return std::array{"brightness", "ramp", "transparency"};
}

struct Shore {
    DABBLE_RECORD(Shore);
    DABBLE_PROPERTY(bool, closed, false, "A polygon of land, and not a line.");
    DABBLE_PROPERTY(std::vector<Vec2>, points, std::vector({Vec2(-1, 0), Vec2(1, 0)}),
                    "From the entity's centre.", .unit = Unit::Length, .step = 0.0625);
};

struct Ripples {
    DABBLE_RECORD(Ripples);
    DABBLE_PROPERTY(double, damping, 0.985, "Closer to 1, ripples last longer.", .min = 0,
                    .max = 0.999, .step = 0.0005);
    DABBLE_PROPERTY(double, aspect, 0.6,
                    "A ring's height over its width. Below 1 suggests perspective.",
                    .unit = Unit::Factor, .min = 0.1, .max = 10, .step = 0.005);
    DABBLE_PROPERTY(int, cell, 1,
                    "The side of one cell. Larger cells make faster, coarser ripples.",
                    .unit = Unit::Pixels, .min = 1, .max = 32, .step = 0.05);
    DABBLE_PROPERTY(double, rain, 0.04, "Drops on each square unit.", .unit = Unit::PerSecond,
                    .min = 0, .max = 20, .step = 0.002);
    DABBLE_PROPERTY(double, dropSize, 0.5,
                    "The width of the dent that a raindrop makes. A click's is half as wide again.",
                    .unit = Unit::Length, .min = 0, .max = 4, .step = 0.005);
    DABBLE_PROPERTY(double, click, 1, "Scales the ripple of a click.", .unit = Unit::Factor,
                    .min = 0, .max = 10);
    DABBLE_PROPERTY(double, splash, 1, "Scales the ripple of something falling or swimming in.",
                    .unit = Unit::Factor, .min = 0, .max = 10);
    DABBLE_PROPERTY(
        RippleLook, look, RippleLook::Brightness,
        "Heights lighten and darken the water, pick from a palette, or thin its colour.");
    DABBLE_PROPERTY(Color, color, Color(0x2a9fd060), "Of still water.");
    DABBLE_PROPERTY(Color, crestColor, Color(0xe8fcffd0), "Of the highest ripples.");
    DABBLE_PROPERTY(Color, troughColor, Color(0x0c306878), "Of the lowest.");
    DABBLE_PROPERTY(std::string, ramp, {},
                    "Its colours go from trough to crest. Clear ones are skipped.",
                    .refers = Refers::Palette);
    DABBLE_PROPERTY(double, contrast, 1,
                    "Scales heights as they are drawn. 0 leaves only refraction.",
                    .unit = Unit::Factor, .min = 0, .max = 20);
    DABBLE_PROPERTY(double, refraction, 1,
                    "How much slopes bend what lies below, by up to 7 pixels.",
                    .unit = Unit::Factor, .min = 0, .max = 10);
    DABBLE_PROPERTY(bool, colliderShores, true,
                    "Solid tiles, and colliders with no mass, path or floater, are shores too.");
    DABBLE_PROPERTY(std::vector<Shore>, shores, {}, "Lines and polygons that ripples reflect off.");

    bool uses(std::string_view key) const;
};

struct Caustics {
    DABBLE_RECORD(Caustics);
    DABBLE_PROPERTY(double, cellSize, 1.25,
                    "The width of one mesh of the net, from 4 to 48 pixels.", .unit = Unit::Length,
                    .min = 0.01, .max = 100);
    DABBLE_PROPERTY(double, sharpness, 0.6, "0 is a broad glow and 1 is thin lines.", .min = 0,
                    .max = 1, .step = 0.005);
    DABBLE_PROPERTY(Color, color, Color(0xd8f8ff50), "The light that it adds.");
    DABBLE_PROPERTY(double, fadeDepth, 0, "It dies away this far below its top. 0 is never.",
                    .unit = Unit::Length, .min = 0, .max = 1000, .step = 0.05);
    DABBLE_PROPERTY(int, frames, 10, "In its loop. With more, the net moves further.", .min = 1,
                    .max = 40, .step = 0.05);
    DABBLE_PROPERTY(double, frameRate, 30, "Frames in a second.", .unit = Unit::Hertz, .min = 0,
                    .max = 60, .step = 0.1);
    DABBLE_PROPERTY(double, shadow, 0.3, "The opacity of the shadows that floaters cast on it.",
                    .min = 0, .max = 1);
    DABBLE_PROPERTY(Vec2, shadowOffset, Vec2(0.25, -0.625), "From a floater to its shadow.",
                    .unit = Unit::Length, .min = -100, .max = 100, .step = 0.02);
};

struct Floater {
    DABBLE_RECORD(Floater);
    DABBLE_PROPERTY(double, bob, 0.125, "How far the highest ripples lift its picture.",
                    .unit = Unit::Length, .min = 0, .max = 4, .step = 0.005);
    DABBLE_PROPERTY(double, wake, 1, "Scales the ripples that it makes as it moves.",
                    .unit = Unit::Factor, .min = 0, .max = 10);
};

} // namespace dabble
