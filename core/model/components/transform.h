#pragma once

#include "core/model/schema/record.h"

namespace dabble {

struct Transform {
    DABBLE_RECORD(Transform);
    DABBLE_PROPERTY(Vec2, position, {}, "Where its centre starts. y points up.",
                    .unit = Unit::Length, .step = 0.0625);
    DABBLE_PROPERTY(Vec2, size, Vec2(1, 1), "Width and height.", .unit = Unit::Length, .min = 0.001,
                    .max = 1e5, .step = 0.0625);
    DABBLE_PROPERTY(double, rotation, 0, "Counter-clockwise, about its centre.",
                    .unit = Unit::Angle, .min = -1000, .max = 1000);
    DABBLE_PROPERTY(double, z, 0,
                    "Higher is drawn in front. Equals are drawn in the level's order.", .step = 0.1,
                    .traits = {Trait::Cosmetic});

    Box box() const { return {position, size, rotation}; }
};

} // namespace dabble
