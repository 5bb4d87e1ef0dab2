#pragma once

// Small motions that need no timeline.

#include "core/model/schema/record.h"

namespace dabble {

struct Bob {
    DABBLE_RECORD(Bob);
    DABBLE_PROPERTY(Vec2, reach, Vec2(0, 0.125), "How far it swings to either side of its place.",
                    .unit = Unit::Length, .min = -1000, .max = 1000, .step = 0.0625);
    DABBLE_PROPERTY(double, period, 1.5, "One swing there and back.", .unit = Unit::Seconds,
                    .min = 0.05, .max = 3600);
    DABBLE_PROPERTY(double, phase, 0, "The share of a swing by which it is ahead.", .min = 0,
                    .max = 1);
};

struct Spin {
    DABBLE_RECORD(Spin);
    DABBLE_PROPERTY(double, turnRate, pi, "Counter-clockwise.", .unit = Unit::AngularSpeed,
                    .min = -1000, .max = 1000, .step = 0.05);
};

enum class AfterFade : std::uint8_t { Remove, Stay, Repeat };

constexpr auto choicesOf(AfterFade /*tag*/) {
    return std::array{"remove", "stay", "repeat"};
}

struct Fade {
    DABBLE_RECORD(Fade);
    DABBLE_PROPERTY(bool, autoplay, true,
                    "It starts with the entity. Otherwise a rule's Play motion action starts it.");
    DABBLE_PROPERTY(double, fadeIn, 0, "From invisible to solid.", .unit = Unit::Seconds, .min = 0,
                    .max = 3600);
    DABBLE_PROPERTY(double, wait, 1, "It then stays solid for this long.", .unit = Unit::Seconds,
                    .min = 0, .max = 3600);
    DABBLE_PROPERTY(double, fadeOut, 1, "From solid to invisible. With 0 it stays solid for good.",
                    .unit = Unit::Seconds, .min = 0, .max = 3600);
    DABBLE_PROPERTY(AfterFade, afterwards, AfterFade::Remove,
                    "Once it has faded out, it is removed, stays invisible, or starts again.");

    bool uses(std::string_view key) const;
};

struct Flash {
    DABBLE_RECORD(Flash);
    DABBLE_PROPERTY(bool, autoplay, true,
                    "It starts with the entity. Otherwise a rule's Play motion action starts it.");
    DABBLE_PROPERTY(double, offTime, 0.1, "How long it is dimmed each time.", .unit = Unit::Seconds,
                    .min = 0.01, .max = 3600, .step = 0.005);
    DABBLE_PROPERTY(double, onTime, 0.1, "How long it shows in between.", .unit = Unit::Seconds,
                    .min = 0.01, .max = 3600, .step = 0.005);
    DABBLE_PROPERTY(Color, tint, Color(0xffffff00),
                    "Multiplies its colours while it is dimmed. A clear colour hides it.");
    DABBLE_PROPERTY(double, duration, 0, "It stops after this long. 0 is never.",
                    .unit = Unit::Seconds, .min = 0, .max = 3600);
    DABBLE_PROPERTY(
        bool, fills, false,
        "The tint covers its colours, as far as that is opaque, and does not multiply them.");
    DABBLE_PROPERTY(bool, whenHurt, false, "It also starts each time that the entity is hurt.");
};

/// The motions that a rule can start.
enum class MotionKind : std::uint8_t { Flash, Fade, Distortion };

constexpr auto choicesOf(MotionKind /*tag*/) {
    return std::array{"flash", "fade", "distortion"};
}

} // namespace dabble
