#pragma once

// A game's sound. It is derived from the simulation alone, so a replay sounds like the original.

#include "core/audio/mixer.h"
#include "core/sim/cast.h"

namespace dabble {

/// Starts the sounds of the step that led to `state`.
void playEvents(Mixer& mixer, const Cast& cast, const SimState& state, const Events& events);

Soundscape soundscapeOf(const Cast& cast, const SimState& state);

/// True if the step that gave `events` made the music jump, so that the mixer must resynchronise.
bool breaksMusic(const Cast& cast, const SimState& state, const Events& events);

} // namespace dabble
