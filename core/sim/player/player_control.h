#pragma once

#include "core/sim/physics/physics.h"

namespace dabble {

/// Has players crouch and stand up. Call it before the tracks are applied.
void crouchPlayers(const Cast& cast, const Physics& physics, SimState& state);

/// Turns the controls into velocities: walking, jumping, swimming and climbing. Call it after
/// `applyLiquids`.
void steerPlayers(const Cast& cast, const Physics& physics, SimState& state);

/// Finds each player's stance after the physics' step. Returns whether that moved any of them, as
/// it does to keep one on a slope.
bool sensePlayers(const Cast& cast, const Physics& physics, SimState& state);

/// Sets each player's `interacts` flag, which uses a door or the like at the player's position.
void noteInteractions(const Cast& cast, SimState& state);

} // namespace dabble
