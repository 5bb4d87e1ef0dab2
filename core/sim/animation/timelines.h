#pragma once

#include "core/sim/cast.h"

namespace dabble {

/// Names a sequence in a way that outlives any snapshot.
struct SequenceId {
    std::string sprite; ///< Empty for one of the level's timelines.
    std::size_t index = 0;

    bool operator==(const SequenceId&) const = default;
};

/// Null if the sequence does not exist.
const Sequence* findSequence(const Project& project, const std::string& level,
                             const SequenceId& id);

/// Advances every sequence and timeline by a tick, and reports the events that they pass.
void advanceClocks(const Cast& cast, SimState& state, Events& events);

/// Plays the level's timeline of that name from its start, if there is one.
void startTimeline(const Cast& cast, SimState& state, const std::string& name);

/// The clocks of the level's timelines after an edit; with no `before`, at its start.
std::vector<double> timelineClocks(const Level& level, const Level& before = {},
                                   const std::vector<double>& clocks = {});

/// Makes every entity that has the sequence play it at `clock`, overriding its animation rules.
void forceSequence(const Cast& cast, SimState& state, const SequenceId& id, double clock);

/// Evaluates all playing tracks. Where two tracks key one property, the level's timelines win over
/// sprites' sequences, and later ones over earlier; offsets add up.
AnimatedValues animatedValuesAt(const Cast& cast, const SimState& state);

} // namespace dabble
