#pragma once

#include "core/sim/cast.h"

namespace dabble {

/// The entity whose rhythm is played.
std::optional<std::size_t> judgeOf(const Cast& cast);

/// The project's input actions, and the lanes of the level's rhythm.
std::vector<InputAction> bindingsOf(const Cast& cast);

/// Judges the presses of the step that the beat has just made at `pace` rows a second, and the
/// notes that it left behind.
void judgeRhythm(const Cast& cast, SimState& state, double pace, Events& events);

/// What the last step made of presses and notes.
std::vector<Judgement> lastJudgements(const SceneState& scene);

/// How many times points count at that combo.
int multiplierAt(const Rhythm& rhythm, int combo);

/// The median of the taps, in seconds. None until there are enough.
std::optional<double> measuredLatency(const RhythmState& state);

} // namespace dabble
