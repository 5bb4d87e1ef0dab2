#pragma once

#include "core/sim/nearby_query.h"
#include "core/sim/physics/physics.h"

namespace dabble {

/// Adds or drops fish until the school has its count.
SchoolState& fitSchool(const Cast& cast, SimState& state, std::size_t index,
                       const std::optional<Box>& tank);

void swimSchools(const Cast& cast, const Physics& physics, SimState& state);

/// The box that holds the centres of a school's fish: the liquid at the school's start, shrunk by a
/// fish's size. None if the school starts outside all liquids.
std::optional<Box> tankOf(const Cast& cast, const SimState& state, std::size_t index,
                          const NearbyQuery& liquids);

/// The rotation in radians to draw a fish with, for a sprite that faces right.
double rotationOf(const Fish& fish);

} // namespace dabble
