#pragma once

#include "core/model/assets/tile_grid.h"
#include "core/model/schema/record.h"

namespace dabble {

inline constexpr int maxPatternSide = 9;
inline constexpr int maxRuleValue = 999;
/// In a pattern, this stands for any value.
inline constexpr int anyRuleValue = 1'000'001;

/// How a pattern names a group of values.
constexpr int patternCodeOfGroup(int group) {
    return (group + 1) * (maxRuleValue + 1);
}

enum class Checker : std::uint8_t { None, Horizontal, Vertical };

constexpr auto choicesOf(Checker /*tag*/) {
    return std::array{"none", "horizontal", "vertical"};
}

/// Puts tiles wherever the values around a cell match a pattern.
struct TileRule {
    DABBLE_RECORD(TileRule);
    DABBLE_PROPERTY(int, id, 0, "Unique in its set. It seeds the rule's random numbers.", .min = 0,
                    .max = 2e9, .hidden = true, .required = true);
    DABBLE_PROPERTY(bool, active, true, "When off, it places nothing.", .hidden = true);
    DABBLE_PROPERTY(std::vector<int>, pattern, {},
                    "A square with an odd side, row by row. 0 accepts all, 1 to 999 ask for that "
                    "value, 1000 times one more than a group for that group, and 1000001 for any "
                    "value. A negative number forbids the same.",
                    .min = -anyRuleValue, .max = anyRuleValue, .hidden = true);
    DABBLE_PROPERTY(std::vector<std::vector<int>>, tiles, {},
                    "One of these is chosen at random. Each is a tile, or a stamp of several that "
                    "lie as in their sheet.",
                    .min = 0, .max = maxTileId, .hidden = true);
    DABBLE_PROPERTY(double, chance, 1, "The share of its matches that get a tile.", .min = 0,
                    .max = 1);
    DABBLE_PROPERTY(bool, flipX, false,
                    "It also matches mirrored left to right, and then mirrors its tiles.");
    DABBLE_PROPERTY(bool, flipY, false,
                    "It also matches mirrored top to bottom, and then mirrors its tiles.");
    DABBLE_PROPERTY(
        bool, stops, true,
        "Later rules leave a cell that it matched. Otherwise their tiles go under its own.");
    DABBLE_PROPERTY(int, outside, 0,
                    "The value beyond the level's area. With -1, a pattern that looks there fails.",
                    .min = -1, .max = maxRuleValue, .step = 0.05);
    DABBLE_PROPERTY(double, opacity, 1, "0 is invisible and 1 is solid.", .min = 0, .max = 1);
    DABBLE_PROPERTY(Vec2, modulo, Vec2(1, 1), "It is only tried in every so many columns and rows.",
                    .min = 1, .max = 1000, .step = 0.05, .whole = true);
    DABBLE_PROPERTY(Vec2, phase, {}, "The first of those columns and rows.", .min = -1000,
                    .max = 1000, .step = 0.05, .whole = true);
    DABBLE_PROPERTY(Checker, checker, Checker::None,
                    "Shifts every other of those rows or columns by a cell.");
    DABBLE_PROPERTY(Vec2, pivot, {}, "The part of a stamp that lies on the cell, from 0 to 1.",
                    .min = 0, .max = 1);
    DABBLE_PROPERTY(Vec2, offset, {}, "Moves its tiles right and down.", .unit = Unit::Pixels,
                    .min = -1024, .max = 1024, .step = 0.2, .whole = true);
    DABBLE_PROPERTY(Vec2, scatterFrom, {}, "The least of a further, random move.",
                    .unit = Unit::Pixels, .min = -1024, .max = 1024, .step = 0.2, .whole = true);
    DABBLE_PROPERTY(Vec2, scatterTo, {}, "The most of a further, random move.",
                    .unit = Unit::Pixels, .min = -1024, .max = 1024, .step = 0.2, .whole = true);
    DABBLE_PROPERTY(bool, noise, false, "It only matches in patches, which Perlin noise lays out.");
    DABBLE_PROPERTY(double, noiseScale, 0.2, "The smaller this is, the larger the patches are.",
                    .min = 0, .max = 100, .step = 0.002);
    DABBLE_PROPERTY(int, noiseOctaves, 2, "More give the patches rougher borders.", .min = 1,
                    .max = 8, .step = 0.05);
    DABBLE_PROPERTY(int, noiseSeed, 0, "Another gives other patches.", .min = 0, .max = 2e9,
                    .step = 0.1);

    /// The side of the largest square with an odd side that the pattern fills.
    int side() const {
        int found = maxPatternSide;
        while (found > 1 && std::cmp_greater(found * found, pattern.size()))
            found -= 2;
        return found;
    }
};

struct TileRuleGroup {
    DABBLE_RECORD(TileRuleGroup);
    DABBLE_PROPERTY(int, id, 0, "Unique in its set.", .min = 0, .max = 2e9, .required = true);
    DABBLE_PROPERTY(std::string, name, {}, "What the Auto-Layer panel calls it.");
    DABBLE_PROPERTY(bool, active, true, "When off, it only applies to layers that ask for it.");
    DABBLE_PROPERTY(std::vector<TileRule>, rules, {},
                    "Earlier ones are tried first, and drawn in front.");
};

struct TileRuleSet {
    DABBLE_RECORD(TileRuleSet);
    DABBLE_PROPERTY(std::string, name, {}, "Unique in its tileset.", .required = true);
    DABBLE_PROPERTY(std::vector<TileRuleGroup>, groups, {},
                    "In the order in which they are tried.");
};

/// What makes a tile layer an auto-layer, which rules dress with its first tileset's tiles.
struct AutoLayer {
    DABBLE_RECORD(AutoLayer);
    DABBLE_PROPERTY(std::string, source, {},
                    "The layer whose tiles are the values. Its first tileset has the rules.",
                    .refers = Refers::Layer, .required = true);
    DABBLE_PROPERTY(std::string, ruleSet, {}, "Which of that tileset's sets of rules applies.",
                    .required = true);
    DABBLE_PROPERTY(bool, runs, true, "When off, the layer shows only its own tiles.");
    DABBLE_PROPERTY(int, seed, 0, "Another gives other random choices.", .min = 0, .max = 2e9);
    DABBLE_PROPERTY(std::vector<int>, groups, {},
                    "The ids of groups that apply here though they are off.", .min = 0, .max = 2e9);
    DABBLE_PROPERTY(std::string, blockedBy, {}, "No rule applies where this layer has a tile.",
                    .refers = Refers::Layer);
};

} // namespace dabble
