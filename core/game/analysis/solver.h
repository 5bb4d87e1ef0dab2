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
    /// It misses if the last key is pressed a little early or late, and no other value was found.
    bool needsExactTiming = false;
};

/// The tick from which a change should apply, to move the trail at `tick`: two seconds earlier, or
/// before the take-off if the entity is then in the air. A change from further back would also
/// alter how the entity gets there.
std::int64_t approachStartOf(const Trace& trace, const Trace::Trail& trail, std::int64_t tick);

/// The ids of what acts on the goal's entity on its approach: the liquids, springs, belts, moving
/// platforms, hazards and entities with rules that it touches.
std::vector<std::string> entitiesActingOn(const History& history, const Goal& goal);

/// Searches for values of one or two parameters that meet `goal`. They must exist in `project`.
/// Each varies by up to a factor of eight, and small changes are preferred. The entity may arrive
/// up to a second early or late; if it already does, the search aims for the exact tick.
/// Values that still work when the last key is pressed two ticks early or late are preferred.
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
