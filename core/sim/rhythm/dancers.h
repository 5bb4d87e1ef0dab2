#pragma once

#include "core/sim/cast.h"

namespace dabble {

/// Starts the dance moves for this step's judgements, and returns dancers whose moves have ended to
/// their normal sequences. `pace` is the tempo in rows a second.
void moveDancers(const Cast& cast, SimState& state, double pace);

} // namespace dabble
