#pragma once

#include "core/sim/physics/physics.h"

namespace dabble {

/// The velocity that a legged body steers towards: from a player's keys, or else from its chase,
/// path or patrol. Also advances the path's waypoint, or turns the patrol round, when that is due.
Vec2 wantedVelocity(const Cast& cast, const Physics& physics, SimState& state, std::size_t index);

/// Whether the entity is pressed against a fixed solid in the direction `way`.
bool isBlocked(const Physics& physics, std::size_t index, Vec2 way);

} // namespace dabble
