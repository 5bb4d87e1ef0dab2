#pragma once

#include "core/sim/creatures/tank.h"
#include "core/sim/physics/physics.h"

namespace dabble {

/// Adds or drops fish until the school has its count.
SchoolState& fitSchool(const Cast& cast, SimState& state, std::size_t index,
                       const std::optional<Tank>& tank);

void swimSchools(const Cast& cast, const Physics& physics, SimState& state);

/// The rotation in radians to draw a fish with, for a sprite that faces right.
double rotationOf(const Fish& fish);

} // namespace dabble
