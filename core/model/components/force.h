#pragma once

#include "core/model/schema/record.h"

namespace dabble {

enum class ForceKind : std::uint8_t { Attract, Vortex, Wind, Turbulence };

constexpr auto choicesOf(ForceKind /*tag*/) {
    return std::array{"attract", "vortex", "wind", "turbulence"};
}

struct Force {
    DABBLE_RECORD(Force);
    DABBLE_PROPERTY(ForceKind, kind, ForceKind::Attract,
                    "Pulls particles to its centre, drives them round it, blows them one way, or "
                    "stirs them in eddies.");
    DABBLE_PROPERTY(double, strength, 10,
                    "At its centre. Below 0 it pushes away, turns clockwise or blows back.",
                    .unit = Unit::Acceleration, .min = -1e4, .max = 1e4, .step = 0.05);
    DABBLE_PROPERTY(double, radius, 4, "It fades evenly to nothing at this distance.",
                    .unit = Unit::Length, .min = 0, .max = 1e5, .step = 0.02);
    DABBLE_PROPERTY(double, direction, 0,
                    "The way that it blows. It turns and mirrors with the entity.",
                    .unit = Unit::Angle, .min = -1000, .max = 1000);
    DABBLE_PROPERTY(double, eddySize, 2, "The width of one eddy.", .unit = Unit::Length,
                    .min = 0.01, .max = 1000, .step = 0.02);
    DABBLE_PROPERTY(double, frequency, 0.5, "How quickly the eddies change.", .unit = Unit::Hertz,
                    .min = 0, .max = 30);

    bool uses(std::string_view key) const;
};

} // namespace dabble
