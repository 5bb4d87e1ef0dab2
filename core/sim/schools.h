#pragma once

#include "core/sim/physics.h"

namespace dabble {

/// Adds or drops fish until the school has its count.
SchoolState& fitSchool(const Cast& cast, SimState& state, std::size_t index);

void swimSchools(const Cast& cast, Physics& physics, SimState& state);

/// Where the centres of its fish may be: the liquid at its start, less their own size.
std::optional<Box> tankOf(const Cast& cast, const SimState& state, std::size_t index);

/// The turn of its picture, whose nose is on the right.
double rotationOf(const Fish& fish);

} // namespace dabble
