#pragma once

#include "core/sim/cast.h"

namespace dabble {

/// Whether the entity has mass, and is hinged at its centre.
bool isWheel(const Entity& entity);

/// Lets currents and falling streams turn the wheels that they touch.
void turnWheels(const Cast& cast, SimState& state, Events& events);

} // namespace dabble
