#pragma once

#include "core/sim/physics/physics.h"

namespace dabble {

/// Returns the entity's leg state, resized to its number of feet. After a change of that number or
/// a teleport, the feet hang from their hips.
LegsState& fitLegs(const Cast& cast, SimState& state, std::size_t index);

/// Call before the physics step. Legs hold up and drive each body with mass, and react to shoves.
void carryOnLegs(const Cast& cast, const Physics& physics, SimState& state, Events& events);

/// Call after the physics step. Each foot stays planted, steps or dangles.
void moveFeet(const Cast& cast, const Physics& physics, SimState& state, Events& events);

/// A unit mass's velocity after one tick under the gait's PD controller. `error` is the offset from
/// the mass to the guide's next position. Backward Euler is stable for any P and D: v' = v + dt (P
/// (error - v' dt) + D (guide - v')).
inline Vec2 trackedVelocity(const Gait& gait, Vec2 velocity, Vec2 error, Vec2 guideVelocity) {
    constexpr double dt = secondsPerTick;
    return (velocity + (error * gait.stiffness + guideVelocity * gait.damping) * dt) /
           (1 + dt * gait.damping + dt * dt * gait.stiffness);
}

} // namespace dabble
