#pragma once

// Effects that work on the picture that has been drawn.

#include "core/model/schema/record.h"

namespace dabble {

enum class DistortionKind : std::uint8_t { Haze, ShockWave };

constexpr auto choicesOf(DistortionKind /*tag*/) {
    return std::array{"haze", "shock_wave"};
}

struct Distortion {
    DABBLE_RECORD(Distortion);
    DABBLE_PROPERTY(DistortionKind, kind, DistortionKind::Haze,
                    "Hot air that rises through the entity's box, or a ring that runs outwards.");
    DABBLE_PROPERTY(double, strength, 2, "How far it moves the picture.", .unit = Unit::Pixels,
                    .min = 0, .max = 7, .step = 0.02);
    DABBLE_PROPERTY(double, wavelength, 0.75, "The length of one wave, or the ring's width.",
                    .unit = Unit::Length, .min = 0.05, .max = 100);
    DABBLE_PROPERTY(double, speed, 1.5, "How fast the haze rises.", .unit = Unit::Speed,
                    .min = -100, .max = 100, .step = 0.02);
    DABBLE_PROPERTY(double, radius, 4, "The ring dies away at this distance.", .unit = Unit::Length,
                    .min = 0, .max = 1000, .step = 0.02);
    DABBLE_PROPERTY(double, duration, 0.5, "How long the ring takes to get there.",
                    .unit = Unit::Seconds, .min = 0.02, .max = 3600);
    DABBLE_PROPERTY(double, interval, 0, "The ring comes again after this long. 0 is never.",
                    .unit = Unit::Seconds, .min = 0, .max = 3600);
    DABBLE_PROPERTY(bool, autoplay, true,
                    "It starts with the entity. Otherwise a rule's Play motion action starts it.");

    bool uses(std::string_view key) const;
};

/// Light that spills from the brightest parts of a level's picture.
struct Bloom {
    DABBLE_RECORD(Bloom);
    DABBLE_PROPERTY(double, strength, 0, "How much light spills. 0 is none.", .unit = Unit::Factor,
                    .min = 0, .max = 4);
    DABBLE_PROPERTY(double, threshold, 0.7, "Only what is brighter than this spills.", .min = 0,
                    .max = 0.99, .step = 0.005);
    DABBLE_PROPERTY(int, radius, 12, "How far it reaches.", .unit = Unit::Pixels, .min = 4,
                    .max = 64, .step = 0.1);
    DABBLE_PROPERTY(int, bands, 16, "Draws it in this many steps up to white. 0 is smooth.",
                    .min = 0, .max = 64, .step = 0.05);

    bool uses(std::string_view key) const;
};

} // namespace dabble
