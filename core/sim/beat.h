#pragma once

#include "core/sim/cast.h"

namespace dabble {

/// Moves the beat on by one tick, and judges presses against it.
void keepBeat(const Cast& cast, SimState& state, Events& events);

/// Fills in what follows from the project, when a level begins or has been changed.
void settleBeat(const Cast& cast, SimState& state);

/// The one whose song is played. Null if there is none.
const Music* leadingMusic(const Cast& cast);
std::optional<Performance> performanceOf(const Cast& cast);

/// How fast the beat goes now.
double rowsPerSecond(const Cast& cast, const SimState& state);

/// Whether the last step began on or ran over a multiple of `every` beats.
bool passedBeat(const BeatState& beat, double every);

PaletteTime paletteTimeOf(const Cast& cast, const SimState& state);

} // namespace dabble
