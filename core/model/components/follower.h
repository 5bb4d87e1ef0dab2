#pragma once

#include "core/model/components/path.h"

namespace dabble {

struct Follower {
    DABBLE_RECORD(Follower);
    DABBLE_PROPERTY(bool, clicks, true, "It swims to wherever the player clicks.");
    DABBLE_PROPERTY(std::string, target, {}, "An entity to follow. A rule can set it.",
                    .refers = Refers::Entity);
    DABBLE_PROPERTY(double, spacing, 1, "How far behind that it keeps.", .unit = Unit::Length,
                    .min = 0.05, .max = 100);
    DABBLE_PROPERTY(bool, queues, true,
                    "It falls in line behind those that followed the same entity before it.");
    DABBLE_PROPERTY(double, speed, 2, "How fast it swims.", .unit = Unit::Speed, .min = 0,
                    .max = 100, .step = 0.02);
    DABBLE_PROPERTY(double, turnRate, 6, "How fast it turns, which is always the shorter way.",
                    .unit = Unit::AngularSpeed, .min = 0.1, .max = 1000, .step = 0.05);
    DABBLE_PROPERTY(double, sight, 1.5,
                    "The width of its view. It turns on the spot until its goal is within that.",
                    .unit = Unit::Angle, .min = 0, .max = 6.2832);
    DABBLE_PROPERTY(Facing, facing, Facing::Turn,
                    "Stay as placed, mirror when going left, or point where it looks. A sprite "
                    "with directions picks a sequence instead.");
    DABBLE_PROPERTY(double, drift, 0.08, "How fast it drifts while it is idle.",
                    .unit = Unit::Speed, .min = 0, .max = 10, .step = 0.002);
    DABBLE_PROPERTY(double, roam, 0,
                    "With nothing to follow, it swims about within this of its start.",
                    .unit = Unit::Length, .min = 0, .max = 1000, .step = 0.02);
    DABBLE_PROPERTY(double, rest, 3, "About how long it idles between those swims.",
                    .unit = Unit::Seconds, .min = 0, .max = 3600);
    DABBLE_PROPERTY(bool, shores, true, "It stays within the edge and the shores of its ripples.");
    DABBLE_PROPERTY(std::string, callSound, {}, "Heard as it sets off for a click or to roam.",
                    .refers = Refers::Sound);
    DABBLE_PROPERTY(std::string, clickSound, {}, "Heard where a click lands.",
                    .refers = Refers::Sound);
};

struct Boundary {
    DABBLE_RECORD(Boundary);
    DABBLE_PROPERTY(bool, closed, true,
                    "A polygon, and not a line. Everything stays on the side where it starts.");
    DABBLE_PROPERTY(std::vector<Vec2>, points,
                    std::vector({Vec2(-0.5, -0.5), Vec2(0.5, -0.5), Vec2(0.5, 0.5),
                                 Vec2(-0.5, 0.5)}),
                    "From the entity's centre, in shares of its size.", .min = -100, .max = 100);
};

} // namespace dabble
