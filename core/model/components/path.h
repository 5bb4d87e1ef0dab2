#pragma once

#include "core/model/schema/record.h"

namespace dabble {

enum class Facing : std::uint8_t { Fixed, Flip, Turn };

constexpr auto choicesOf(Facing /*tag*/) {
    return std::array{"fixed", "flip", "turn"};
}

struct Path {
    DABBLE_RECORD(Path);
    DABBLE_PROPERTY(double, speed, 2, "How fast it travels.", .unit = Unit::Speed, .min = 0,
                    .max = 1000, .step = 0.02);
    DABBLE_PROPERTY(Facing, facing, Facing::Flip,
                    "Stay as placed, mirror when going left, or also point along the path.");
    DABBLE_PROPERTY(std::vector<Vec2>, points, {},
                    "World positions, visited from the first to the last and back again.",
                    .unit = Unit::Length, .step = 0.0625);
};

} // namespace dabble
