#pragma once

// Fitting a walker's box among the solids.

#include "core/sim/physics/physics.h"

namespace dabble {

/// The upright box of an entity at `position`. That of a polygon is the box around its corners.
Box uprightBoxOf(const Solid& solid, Vec2 position);

/// A centre within `reach` of `pose` at which the box overlaps no fixed solid, if one is found.
std::optional<Vec2> roomFor(const Solids& solids, std::size_t entity, Box pose, double reach);

/// The nearest solid within `reach` under an upright box. Its `gap` is from the soles.
std::optional<Touch> groundUnder(const Solids& solids, std::size_t entity, const Box& box,
                                 double reach);

/// The flattest of `touches` that an upright body stands on, if it is not leaving it. In a valley,
/// it is the side that rises ahead, which is the way of the sign of `way`. `steepest` is the least
/// y of a floor's normal.
std::optional<Touch> groundAmong(const std::vector<Touch>& touches, const EntityState& body,
                                 double steepest, double way);

/// Keeps a walker on the ground over a crest or down a slope, by moving it down. `touched` is the
/// ground that it touches, and `stride` how far it walks in a step. Returns the ground it ends on.
std::optional<Touch> followGround(const Solids& solids, std::size_t entity, EntityState& body,
                                  const std::optional<Touch>& touched, double steepest,
                                  double stride);

/// The velocity of a body that walks along the ground at `speed`. Its weight presses straight into
/// the ground, so that it does not slide down slopes.
Vec2 walkingVelocity(Vec2 groundNormal, Vec2 groundVelocity, double speed, double gravity);

/// How far a moving platform is crushing the box against another solid, as a fraction of its size.
double squeezeOf(const Physics& physics, std::size_t entity, const Box& box);

} // namespace dabble
