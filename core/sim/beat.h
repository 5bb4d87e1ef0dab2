#pragma once

#include "core/sim/cast.h"

namespace dabble {

/// Moves the beat on by one tick, and judges presses against it.
void keepBeat(const Cast& cast, SimState& state, Events& events);

/// Fills in what follows from the project, when a level begins or has been changed.
void settleBeat(const Cast& cast, SimState& state);

} // namespace dabble
