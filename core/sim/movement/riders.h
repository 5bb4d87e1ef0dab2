#pragma once

#include "core/sim/physics/physics.h"

namespace dabble {

/// Has what lies on a player, a patroller or another upright body go along with it. Upright bodies
/// have no friction to do that with. Call it before anything sets this step's velocities.
void carryLoads(const Cast& cast, const Physics& physics, SimState& state);

/// Whether a body that is stood on would float, and so gives way under a load.
bool isAfloat(const Cast& cast, const SimState& state, const Touch& ground);

} // namespace dabble
