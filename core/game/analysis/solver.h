#pragma once

// Searching for the values that make a recorded run go through a place.

#include "core/game/analysis/trace.h"
#include "core/model/queries/tunable_parameter.h"

namespace dabble {

/// Where an entity should be at a given tick.
struct Goal {
    std::string level;
    std::string entity;
    std::int64_t from = 0; ///< Changes apply from this tick.
    std::int64_t tick = 0;
    Vec2 target;
    double tolerance = 0.125;
};

struct Solution {
    std::vector<double> values{}; ///< One for each parameter.
    bool found = false;           ///< If false, `values` is the closest attempt.
    double miss = 0;              ///< The closest distance to the target, in world units.
    std::int64_t tick = 0;        ///< The tick of that closest approach.
    int runs = 0;                 ///< How many trial runs the search took.
};

/// Searches for values of one or two parameters that meet `goal`. They must exist in `project`.
/// Each varies by up to a factor of eight, and small changes are preferred. The entity may arrive
/// up to a second early or late; if it already does, the search aims for the exact tick.
Solution solve(const Project& project, const History& history, const Goal& goal,
               const std::vector<TunableParameter>& parameters,
               const CancelToken& cancelToken = {});

/// Scores each parameter by how well a small change moves the entity towards the target: from 0,
/// for no movement at all, up to 2.
std::vector<double> sensitivitiesOf(const Project& project, const History& history,
                                    const Goal& goal,
                                    const std::vector<TunableParameter>& parameters,
                                    const CancelToken& cancelToken = {});

} // namespace dabble
