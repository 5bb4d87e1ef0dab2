#pragma once

#include "core/sim/physics/physics.h"

namespace dabble {

/// Runs each follower's state machine: idle, rotating and swimming. A follower with mass is given a
/// velocity, and any other is moved directly.
void steerFollowers(const Cast& cast, const Physics& physics, SimState& state, Events& events);

/// For each of `cast.followers`, the entity that it follows: its target, or the follower ahead of
/// it in the queue.
std::vector<std::optional<std::size_t>> leadersOf(const Cast& cast, const SimState& state);

} // namespace dabble
