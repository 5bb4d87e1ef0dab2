#pragma once

#include "core/sim/cast.h"

namespace dabble {

/// The first entity with a rhythm component, whose rhythm is the one played.
std::optional<std::size_t> rhythmEntityOf(const Cast& cast);

/// The project's input actions, and the lanes of the level's rhythm.
std::vector<InputAction> bindingsOf(const Cast& cast);

/// Judges this step's presses, and the notes that the beat has passed. Call it after the beat has
/// advanced. `pace` is the tempo in rows a second.
void judgeRhythm(const Cast& cast, SimState& state, double pace, Events& events);

/// The judgements made in the last step.
std::vector<Judgement> lastJudgements(const LevelState& levelState);

/// The score multiplier for a combo of that length.
int multiplierAt(const Rhythm& rhythm, int combo);

/// The median of the taps, in seconds. None until there are enough.
std::optional<double> measuredLatency(const RhythmState& state);

} // namespace dabble
