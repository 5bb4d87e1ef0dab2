#pragma once

#include "core/model/schema/record.h"

namespace dabble {

struct School {
    DABBLE_RECORD(School);
    DABBLE_PROPERTY(int, count, 24,
                    "How many fish. The first is the entity itself, and the others look like it.",
                    .min = 1, .max = 20'000, .step = 0.25);
    DABBLE_PROPERTY(double, speed, 1.5, "How fast they cruise.", .unit = Unit::Speed, .min = 0,
                    .max = 100, .step = 0.02);
    DABBLE_PROPERTY(double, turnRate, 4, "How fast they can turn.", .unit = Unit::AngularSpeed,
                    .min = 0.1, .max = 100, .step = 0.05);
    DABBLE_PROPERTY(double, range, 6,
                    "They turn back this far from the entity's start. 0 sets no limit.",
                    .unit = Unit::Length, .min = 0, .max = 1e4, .step = 0.0625);
    DABBLE_PROPERTY(double, wander, 1, "How much each goes its own way.", .unit = Unit::Factor,
                    .min = 0, .max = 10);
    DABBLE_PROPERTY(double, sight, 1.5, "A fish heeds the others that are this near.",
                    .unit = Unit::Length, .min = 0.05, .max = 100);
    DABBLE_PROPERTY(double, spacing, 0.6, "It turns away from those that are this near.",
                    .unit = Unit::Length, .min = 0, .max = 100);
    DABBLE_PROPERTY(double, alignment, 1, "How much it swims the way that they do.",
                    .unit = Unit::Factor, .min = 0, .max = 10);
    DABBLE_PROPERTY(double, cohesion, 1, "How much it makes for their middle.",
                    .unit = Unit::Factor, .min = 0, .max = 10);
    DABBLE_PROPERTY(double, fleeDistance, 2.5, "They flee a player who is this near. 0 is never.",
                    .unit = Unit::Length, .min = 0, .max = 1000, .step = 0.02);
    DABBLE_PROPERTY(double, fleeFactor, 2.5, "Scales their speed as they flee.",
                    .unit = Unit::Factor, .min = 1, .max = 10);
};

} // namespace dabble
