#pragma once

#include "core/model/schema/record.h"

namespace dabble {

enum class WiggleDrive : std::uint8_t { Distance, Time };

constexpr auto choicesOf(WiggleDrive /*tag*/) {
    return std::array{"distance", "time"};
}

enum class WiggleAxis : std::uint8_t { Right, Up, Left, Down };

constexpr auto choicesOf(WiggleAxis /*tag*/) {
    return std::array{"right", "up", "left", "down"};
}

struct Wiggle {
    DABBLE_RECORD(Wiggle);
    DABBLE_PROPERTY(double, period, 4, "Higher makes shorter waves: one is 2π / period long.",
                    .unit = Unit::RadiansPerLength, .min = 0, .max = 1000, .step = 0.05);
    DABBLE_PROPERTY(double, amplitude, 0.05,
                    "How far the body bends for each unit of speed. At rest it is straight.",
                    .unit = Unit::Seconds, .min = 0, .max = 100, .step = 0.001);
    DABBLE_PROPERTY(double, maxBend, 0, "However fast it goes, it bends no further. 0 sets no cap.",
                    .unit = Unit::Length, .min = 0, .max = 100, .step = 0.005);
    DABBLE_PROPERTY(WiggleAxis, axis, WiggleAxis::Right,
                    "Where its nose is, or a plant's root. Waves run away from there.");
    DABBLE_PROPERTY(WiggleDrive, drive, WiggleDrive::Distance,
                    "Distance suits a swimmer. Time suits seaweed and flags, which stay put.");
    DABBLE_PROPERTY(double, waveSpeed, 1, "It bends as if it always swam this fast.",
                    .unit = Unit::Speed, .min = 0, .max = 100);
    DABBLE_PROPERTY(std::vector<double>, stiffness, {},
                    "A curve through evenly spaced points from nose to tail. 0 bends freely, and "
                    "1 not at all.",
                    .min = 0, .max = 1, .step = 0.005);
};

} // namespace dabble
