#pragma once

// What followers, schools and legs share.

#include "core/model/math/random.h"
#include "core/sim/cast.h"

namespace dabble {

/// Creates or resizes the state of the creatures among `entities`, and drops that of the others.
void settleCreatures(const Cast& cast, SimState& state, const Cast::Indices& entities);

/// Turns `angle` towards `target` by at most `mostTurn` radians. It goes the shorter way round, and
/// counter-clockwise on a tie.
double turnedTowards(double angle, double target, double mostTurn);

/// Turns or mirrors the entity to show that it looks along `heading`.
void faceAlong(const Cast& cast, std::size_t index, EntityState& body, double heading,
               Facing facing);

/// From -1 to 1, passing smoothly through a new random value at each whole `time`.
double smoothNoise(RandomKey key, double time);

/// Seconds on the level's clock.
inline double secondsOf(const SimState& state) {
    return static_cast<double>(state.levelState.clock) * secondsPerTick;
}

/// Plays a sound, more faintly the further `position` is outside the game's view.
void playNearby(const Cast& cast, const SimState& state, Events& events, const std::string& sound,
                Vec2 position);

} // namespace dabble
