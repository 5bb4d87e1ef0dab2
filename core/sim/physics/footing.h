#pragma once

// Fitting a walker's box among the solids.

#include "core/sim/physics/physics.h"

namespace dabble {

/// A centre within `reach` of `pose` at which the box overlaps no fixed solid, if one is found.
std::optional<Vec2> roomFor(const Physics& physics, std::size_t entity, Box pose, double reach);

/// The nearest solid within `reach` under an upright box. Its `gap` is from the soles.
std::optional<Touch> groundUnder(const Physics& physics, std::size_t entity, const Box& box,
                                 double reach);

/// How far a moving platform is crushing the box against another solid, as a fraction of its size.
double squeezeOf(const Physics& physics, std::size_t entity, const Box& box);

} // namespace dabble
