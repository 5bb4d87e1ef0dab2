#pragma once

#include "core/sim/cast.h"

namespace dabble {

/// The level's kill plane, as a distance from the origin in the direction of gravity. None if the
/// level has it switched off, or has no gravity. Solids that move can push it further out.
std::optional<double> killPlaneOf(const Cast& cast);

/// The entities that have fallen through the kill plane, without the parts that they carry.
Cast::Indices fallenOut(const Cast& cast, const SimState& state);

} // namespace dabble
