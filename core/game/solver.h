#pragma once

// Searching for the values that make a recorded run go through a place.

#include "core/game/trace.h"
#include "core/model/knob.h"

namespace dabble {

/// A point of a trail, and where it should be.
struct Goal {
    std::string level;
    std::string entity;
    std::int64_t from = 0; ///< Changes apply from this tick.
    std::int64_t tick = 0;
    Vec2 target;
    double tolerance = 0.125;
};

struct Solution {
    std::vector<double> values{}; ///< One for each knob.
    bool found = false;           ///< Otherwise, this is the nearest.
    double miss = 0;              ///< How far from the target it passes.
    std::int64_t tick = 0;        ///< When.
    int runs = 0;                 ///< How many it took.
};

/// Turns one or two knobs, which `project` must have, by up to eight times either way, and prefers
/// small changes. The entity may get there up to a second early or late, unless it already does.
Solution solve(const Project& project, const History& history, const Goal& goal,
               const std::vector<Knob>& knobs, const Abandoned& abandoned = {});

/// For each knob, how well turning it a little moves the point towards the target: 0 if it does not
/// move the point at all, and up to 2.
std::vector<double> promiseOf(const Project& project, const History& history, const Goal& goal,
                              const std::vector<Knob>& knobs, const Abandoned& abandoned = {});

} // namespace dabble
