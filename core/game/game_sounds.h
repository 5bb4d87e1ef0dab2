#pragma once

// What a game sounds like. It all follows from the sim, so a replay sounds as its run did.

#include "core/audio/mixer.h"
#include "core/sim/cast.h"

namespace dabble {

/// Starts the sounds of the step that led to `state`.
void playEvents(Mixer& mixer, const Cast& cast, const SimState& state, const Events& events);

Soundscape soundscapeOf(const Cast& cast, const SimState& state);

/// Whether the music must jump, since the step with these events did not carry it on.
bool breaksMusic(const Cast& cast, const SimState& state, const Events& events);

} // namespace dabble
