#pragma once

#include "core/sim/cast.h"

namespace dabble {

/// Updates the camera from the entities' poses. A second call in the same tick changes nothing.
void aimCamera(const Cast& cast, SimState& state);
/// The part of the world that the game's picture shows.
Box viewOf(const Cast& cast, const SimState& state);

} // namespace dabble
