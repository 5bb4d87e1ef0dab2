#pragma once

#include "core/model/schema/record.h"

namespace dabble {

struct Buoyancy {
    DABBLE_RECORD(Buoyancy);
    DABBLE_PROPERTY(double, upthrust, 1, "The speed at which things rise. Below 0 they sink.",
                    .unit = Unit::Speed, .min = -100, .max = 100, .step = 0.02);
    // A body entering at v coasts v / drag: a default runner, 6 / 3 = 2 units or 1.3 body lengths.
    DABBLE_PROPERTY(Vec2, dragCoefficients, Vec2(3, 4),
                    "How quickly things take on the liquid's velocity, on each axis. "
                    "A body that enters at speed v coasts v / drag.",
                    .unit = Unit::PerSecond, .min = 0, .max = 1e4, .step = 0.02);
    DABBLE_PROPERTY(double, angularDrag, 2, "How quickly things stop spinning.",
                    .unit = Unit::PerSecond, .min = 0, .max = 1e4, .step = 0.02);
    DABBLE_PROPERTY(double, jumpScaleFactor, 0.4, "Scales the speed of a jump from the bottom.",
                    .unit = Unit::Factor, .min = 0, .max = 10);
    DABBLE_PROPERTY(double, waterline, 0.3,
                    "The share of a floating thing's height that rests above the surface.",
                    .min = 0, .max = 1, .step = 0.005);
    DABBLE_PROPERTY(double, settleRate, 0.05,
                    "The share of the way to its waterline that a floating thing moves each tick.",
                    .min = 0, .max = 1, .step = 0.001);
};

/// The waves on a liquid's surface. They are only drawn: nothing floats differently.
struct Waves {
    DABBLE_RECORD(Waves);
    DABBLE_PROPERTY(double, height, 0.3,
                    "Of the wave that a hard splash makes. 0 keeps the surface flat.",
                    .unit = Unit::Length, .min = 0, .max = 4, .step = 0.005);
    DABBLE_PROPERTY(double, damping, 0.98, "Closer to 1, waves last longer.", .min = 0,
                    .max = 0.999, .step = 0.0005);
    DABBLE_PROPERTY(double, wake, 1, "Scales the waves of what moves along the surface.",
                    .unit = Unit::Factor, .min = 0, .max = 10);
    DABBLE_PROPERTY(double, rain, 0, "Drops on each unit of its width.", .unit = Unit::PerSecond,
                    .min = 0, .max = 20);
    DABBLE_PROPERTY(double, swell, 0, "The height of slow waves that never stop.",
                    .unit = Unit::Length, .min = 0, .max = 4, .step = 0.002);
};

enum class LiquidShape : std::uint8_t { Box, Polygon, Cells };

constexpr auto choicesOf(LiquidShape /*tag*/) {
    return std::array{"box", "polygon", "cells"};
}

/// What happens where a flowing liquid touches another liquid.
struct Reaction {
    DABBLE_RECORD(Reaction);
    DABBLE_PROPERTY(std::string, tag, {},
                    "The other liquid's tag, prefab or id. Without one, any other liquid.",
                    .refers = Refers::Tag, .typed = true);
    DABBLE_PROPERTY(double, rate, 1, "The thickness of this liquid that is used up in a second.",
                    .unit = Unit::Speed, .min = 0, .max = 100, .step = 0.02);
    DABBLE_PROPERTY(double, ratio, 1, "How much of the other liquid goes with it.",
                    .unit = Unit::Factor, .min = 0, .max = 100);
    DABBLE_PROPERTY(Color, steam, Color(0xeef2f6a0), "What rises from there. Clear is nothing.");
    DABBLE_PROPERTY(std::string, prefab, {},
                    "This liquid hardens into copies of it, on a grid of its size.",
                    .refers = Refers::Prefab);
    DABBLE_PROPERTY(int, tile, -1, "This liquid hardens into the tile with this id. -1 is none.",
                    .min = -1, .max = 999'999, .step = 0.05);
    DABBLE_PROPERTY(std::string, layer, {}, "A tile layer. Without one, the level's first.",
                    .refers = Refers::Layer);
    DABBLE_PROPERTY(std::string, tileset, {}, "One that the layer uses. Without one, its first.",
                    .refers = Refers::Tileset);

    bool uses(std::string_view key) const;
};

/// The most rows of a painted liquid, and the most cells in a row.
inline constexpr std::size_t maxLiquidCells = 2048;
inline constexpr std::size_t maxReactions = 16;
inline constexpr std::size_t maxFlowingLiquids = 64; ///< In a level.
inline constexpr double widestFlowingLiquid = 2048;  ///< In units, as it starts.

struct Liquid {
    DABBLE_RECORD(Liquid);
    DABBLE_PROPERTY(bool, flows, false,
                    "It starts in its shape, and then falls, spreads and finds its level. Tiles "
                    "and colliders without mass hold it.");
    DABBLE_PROPERTY(LiquidShape, shape, LiquidShape::Box,
                    "The entity's box, a polygon, or the cells that Paint Liquid has painted.");
    DABBLE_PROPERTY(
        std::vector<Vec2>, points,
        std::vector({Vec2(-0.5, 0.5), Vec2(-0.25, -0.5), Vec2(0.25, -0.5), Vec2(0.5, 0.5)}),
        "A polygon's corners, from the entity's centre, in shares of its size. It may be concave.",
        .min = -100, .max = 100);
    DABBLE_PROPERTY(std::vector<std::string>, cells, {},
                    "Rows of a grid over the entity's box, from the top. A # is a cell of liquid.",
                    .hidden = true);
    DABBLE_PROPERTY(double, level, 1,
                    "The share of its shape's height that is filled. If it flows, a change adds "
                    "or takes away the difference.",
                    .min = 0, .max = 1, .step = 0.002);
    DABBLE_PROPERTY(Vec2, directionOfFlow, {}, "The velocity of the current.", .unit = Unit::Speed,
                    .min = -100, .max = 100, .step = 0.02);
    DABBLE_PROPERTY(double, currentSpeed, 0, "The speed of a current that follows a path.",
                    .unit = Unit::Speed, .min = -100, .max = 100, .step = 0.02);
    DABBLE_PROPERTY(std::vector<Vec2>, currentPath, std::vector({Vec2(-2, 0), Vec2(2, 0)}),
                    "Where that current runs, in offsets from the entity's centre.",
                    .unit = Unit::Length, .step = 0.0625);
    DABBLE_PROPERTY(double, density, 1, "A liquid floats on those that are denser.",
                    .unit = Unit::Factor, .min = 0.01, .max = 100);
    DABBLE_PROPERTY(double, viscosity, 0, "0 runs like water, and 1 creeps like honey.", .min = 0,
                    .max = 1, .step = 0.005);
    DABBLE_PROPERTY(Color, color, Color(0x2a9fd055), "The tint laid over what is in it.");
    DABBLE_PROPERTY(Color, surfaceColor, Color(0xd8f4ffb0), "The line along its top.");
    DABBLE_PROPERTY(double, foam, 1, "Scales the foam and the spray where it lands.",
                    .unit = Unit::Factor, .min = 0, .max = 4, .traits = {Trait::Cosmetic});
    DABBLE_PROPERTY(double, streaks, 1, "How strongly streaks show where it runs.", .min = 0,
                    .max = 1, .traits = {Trait::Cosmetic});
    DABBLE_PROPERTY(std::string, flowSound, {},
                    "Loops while it pours or runs; without one, a built-in rush.",
                    .refers = Refers::Sound);
    DABBLE_PROPERTY(double, flowVolume, 1, "0 is silent. More flow is louder.", .min = 0, .max = 4,
                    .traits = {Trait::Cosmetic});
    DABBLE_PROPERTY(std::string, splashSound, {},
                    "Heard when something falls in; without one, a built-in splash.",
                    .refers = Refers::Sound);
    DABBLE_PROPERTY(double, splashVolume, 1, "0 is silent. A faster entry is louder.", .min = 0,
                    .max = 4, .traits = {Trait::Cosmetic});
    DABBLE_PROPERTY(Buoyancy, defaultBuoyancy, {},
                    "How it treats things with mass, unless their own buoyancy says otherwise.");
    DABBLE_PROPERTY(Waves, waves, {}, "How its surface moves, unless it is rotated.",
                    .traits = {Trait::Cosmetic});
    DABBLE_PROPERTY(std::vector<Reaction>, reactions, {}, "With the liquids that it touches.");
    DABBLE_PROPERTY(double, reflection, 0,
                    "How much of what is above its surface shows mirrored below it.", .min = 0,
                    .max = 1, .step = 0.005, .traits = {Trait::Cosmetic});
    DABBLE_PROPERTY(double, reflectionDepth, 0,
                    "The reflection dies away this far below the surface. 0 is never.",
                    .unit = Unit::Length, .min = 0, .max = 1000, .step = 0.05,
                    .traits = {Trait::Cosmetic});

    bool uses(std::string_view key) const;
    /// Whether it is a full box with one current throughout, which the quickest code handles.
    bool isPlain() const {
        return !flows && shape == LiquidShape::Box && level == 1 && currentSpeed == 0;
    }
};

} // namespace dabble
