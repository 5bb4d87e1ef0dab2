#pragma once

#include "core/sim/physics.h"

namespace dabble {

/// Gives it its number of feet. New ones, and all after a teleport, hang from their hips.
LegsState& fitLegs(const Cast& cast, SimState& state, std::size_t index);

/// Before the physics' step: legs hold up and drive each body that has mass, and feel its shoves.
void carryOnLegs(const Cast& cast, Physics& physics, SimState& state, Events& events);

/// After it: the feet stay, step or dangle.
void moveFeet(const Cast& cast, Physics& physics, SimState& state, Events& events);

/// A unit mass's velocity after one tick under the gait's PD controller. `error` is from where it
/// is to where the guide will be. The forces are those at the tick's end (backward Euler):
/// v' = v + dt (P (error - v' dt) + D (guide - v')), which gains energy at no P and D.
inline Vec2 trackedVelocity(const Gait& gait, Vec2 velocity, Vec2 error, Vec2 guideVelocity) {
    constexpr double dt = secondsPerTick;
    return (velocity + (error * gait.stiffness + guideVelocity * gait.damping) * dt) /
           (1 + dt * gait.damping + dt * dt * gait.stiffness);
}

} // namespace dabble
