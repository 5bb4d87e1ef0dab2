#pragma once

#include "core/sim/physics.h"

namespace dabble {

/// The velocity that a body on legs wants: a player's keys, or else its chase, path or patrol.
/// It moves on to its path's next point, or turns its patrol round, where that is due.
Vec2 wantedVelocity(const Cast& cast, Physics& physics, SimState& state, std::size_t index);

/// Whether its body is pressed against something that lies along `way`.
bool isBlocked(const Physics& physics, std::size_t index, Vec2 way);

} // namespace dabble
