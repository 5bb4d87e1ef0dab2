#pragma once

#include "core/sim/physics.h"

namespace dabble {

/// Runs each follower's states: idle, rotating and swimming. One with mass is given a velocity,
/// and any other is placed.
void steerFollowers(const Cast& cast, Physics& physics, SimState& state, Events& events);

/// For each of the cast's followers, what it swims after: its target, or the one before it in line.
std::vector<std::optional<std::size_t>> leadersOf(const Cast& cast, const SimState& state);

} // namespace dabble
