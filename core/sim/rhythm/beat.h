#pragma once

#include "core/sim/cast.h"

namespace dabble {

/// Advances the beat by one tick, and judges this tick's presses against it.
void advanceBeat(const Cast& cast, SimState& state, Events& events);

/// Starts, changes or stops the song to match the level. Call it when a level begins or is edited.
void settleBeat(const Cast& cast, SimState& state);

/// The first music component whose song exists, which is the one played. Null if there is none.
const Music* leadingMusic(const Cast& cast);
std::optional<SongCursor> songCursorOf(const Cast& cast);

/// The current tempo: the song's, or the level's while no song plays.
double rowsPerSecond(const Cast& cast, const SimState& state);

/// Whether the last step began on or ran over a multiple of `every` beats.
bool passedBeat(const BeatState& beat, double every);

PaletteTime paletteTimeOf(const Cast& cast, const SimState& state);

} // namespace dabble
