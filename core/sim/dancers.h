#pragma once

#include "core/sim/cast.h"

namespace dabble {

/// Starts the moves that this step's judgements call for, and hands those whose moves are over back
/// to their own sequences. The beat goes at `pace` rows a second.
void moveDancers(const Cast& cast, SimState& state, double pace);

} // namespace dabble
