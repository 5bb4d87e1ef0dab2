#pragma once

#include "core/model/schema/record.h"

namespace dabble {

enum class SurfaceKind : std::uint8_t { Ice, Conveyor, Spring };

constexpr auto choicesOf(SurfaceKind /*tag*/) {
    return std::array{"ice", "conveyor", "spring"};
}

struct Surface {
    DABBLE_RECORD(Surface);
    DABBLE_PROPERTY(SurfaceKind, kind, SurfaceKind::Ice, "What it does to whatever stands on it.",
                    .required = true);
    DABBLE_PROPERTY(double, slideDistance, 3,
                    "How far a player at foot speed slides once the keys are let go.",
                    .unit = Unit::Length, .min = 0.01, .max = 1000, .step = 0.02);
    DABBLE_PROPERTY(
        double, speed, 3,
        "How fast it carries things to its right. A flipped tile carries them the other way.",
        .unit = Unit::Speed, .min = -50, .max = 50, .step = 0.05);
    DABBLE_PROPERTY(double, height, 5, "How high it throws things.", .unit = Unit::Length, .min = 0,
                    .max = 100, .step = 0.02);

    bool uses(std::string_view key) const;
};

} // namespace dabble
