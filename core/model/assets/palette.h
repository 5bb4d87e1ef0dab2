#pragma once

#include "core/model/assets/asset_sources.h"

namespace dabble {

inline constexpr std::size_t maxPaletteColors = 256;

/// Interpolates each channel linearly. `share` is from 0 to 1.
Color mixed(Color from, Color to, double share);

enum class ColorEffect : std::uint8_t { Rotate, PingPong, Fade, Flash };

constexpr auto choicesOf(ColorEffect /*tag*/) {
    return std::array{"rotate", "ping_pong", "fade", "flash"};
}

enum class ColorClock : std::uint8_t { Seconds, Beats };

constexpr auto choicesOf(ColorClock /*tag*/) {
    return std::array{"seconds", "beats"};
}

struct ColorAnimation {
    DABBLE_RECORD(ColorAnimation);
    DABBLE_PROPERTY(ColorEffect, kind, ColorEffect::Rotate,
                    "Pass each colour on to the next index, step through other colours and back, "
                    "blend through them and back, or jump to one and die away.",
                    .required = true);
    DABBLE_PROPERTY(double, interval, 0.125, "How long a step takes, in seconds or in beats.",
                    .min = 0.001, .max = 3600, .step = 0.005);
    DABBLE_PROPERTY(ColorClock, clock, ColorClock::Seconds,
                    "Beats follow the level's song, or else its tempo.");
    DABBLE_PROPERTY(double, strength, 1, "How much of the change shows. 0 is none.", .min = 0,
                    .max = 1);
    DABBLE_PROPERTY(bool, backwards, false, "Rotates the other way, or makes a flash swell.");
    DABBLE_PROPERTY(std::vector<int>, indices, {},
                    "Those that change, in order. With none, a fade or a flash changes all.",
                    .min = 0, .max = maxPaletteColors - 1, .step = 0.1);
    DABBLE_PROPERTY(std::vector<Color>, colors, {},
                    "What they change to. In a rotation, these join the ring.");

    bool coversAll() const { return indices.empty() && kind >= ColorEffect::Fade; }
    /// The indices that this animation changes in a palette of `count` colours.
    std::vector<std::size_t> indicesAmong(std::size_t count) const;
};

struct PaletteTime {
    std::int64_t tick = 0;
    double tempo = 120;            ///< In beats a minute.
    std::optional<double> beats{}; ///< Beats elapsed, if music sets them; overrides `tempo`.
};

struct Palette {
    DABBLE_RECORD(Palette);
    DABBLE_PROPERTY(std::string, variantOf, {},
                    "The palette that it is a colour map for. Their indices are kept in step.",
                    .refers = Refers::Palette);
    DABBLE_PROPERTY(std::vector<Color>, colors, {},
                    "Up to 256. An index past the last is transparent.", .hidden = true,
                    .required = true);
    DABBLE_PROPERTY(std::vector<ColorAnimation>, animations, {},
                    "Each changes the colours that the one before it leaves.");
    DABBLE_PROPERTY(std::optional<PaletteSource>, source, {}, "Where it was imported from.",
                    .hidden = true, .editorOnly = true);

    std::vector<Color> colorsAt(PaletteTime time) const;
};

/// One index shown in another colour than its palette's.
struct IndexColor {
    DABBLE_RECORD(IndexColor);
    DABBLE_PROPERTY(int, index, 0, "Which colour of the palette, counted from 0.", .min = 0,
                    .max = maxPaletteColors - 1, .step = 0.1, .required = true);
    DABBLE_PROPERTY(Color, color, white, "What it shows instead.", .required = true);
};

} // namespace dabble
