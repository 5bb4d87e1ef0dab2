#pragma once

// Components that add, take away and move flowing liquid.

#include "core/model/schema/record.h"

namespace dabble {

struct Inflow {
    DABBLE_RECORD(Inflow);
    DABBLE_PROPERTY(std::string, liquid, {},
                    "The entity whose liquid it pours, which must flow. Without one, this entity "
                    "or else the level's first.",
                    .refers = Refers::Entity);
    DABBLE_PROPERTY(double, rate, 1.5, "The area that it pours in a second.",
                    .unit = Unit::AreaPerSecond, .min = 0, .max = 1000, .step = 0.02);
    DABBLE_PROPERTY(Vec2, velocity, Vec2(0, -3), "Of what it pours. It turns with the entity.",
                    .unit = Unit::Speed, .min = -40, .max = 40, .step = 0.05);
};

struct Drain {
    DABBLE_RECORD(Drain);
    DABBLE_PROPERTY(double, rate, 3, "The most that it takes in a second.",
                    .unit = Unit::AreaPerSecond, .min = 0, .max = 1000, .step = 0.02);
};

struct Pump {
    DABBLE_RECORD(Pump);
    DABBLE_PROPERTY(double, rate, 2, "The most that it moves in a second.",
                    .unit = Unit::AreaPerSecond, .min = 0, .max = 1000, .step = 0.02);
    DABBLE_PROPERTY(Vec2, outlet, Vec2(2, 5), "Where the liquid comes out, from the centre.",
                    .unit = Unit::Length, .min = -1e4, .max = 1e4, .step = 0.0625);
    DABBLE_PROPERTY(Vec2, velocity, Vec2(3, 0), "Of what comes out. It turns with the entity.",
                    .unit = Unit::Speed, .min = -40, .max = 40, .step = 0.05);
};

} // namespace dabble
