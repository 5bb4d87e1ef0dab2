#pragma once

// What followers, schools and legs share.

#include "core/model/random.h"
#include "core/sim/cast.h"

namespace dabble {

/// Gives each creature of the cast its state, and drops that of those which are gone.
void settleCreatures(const Cast& cast, SimState& state);

/// The shorter way round, and counter-clockwise when both ways are as long.
double turnedTowards(double angle, double target, double mostTurn);

/// Turns or mirrors the entity to show that it looks along `heading`.
void faceAlong(const Cast& cast, std::size_t index, EntityState& body, double heading,
               Facing facing);

/// From -1 to 1, passing smoothly through a new random value at each whole `time`.
double smoothNoise(RandomKey key, double time);

/// By the level's clock.
inline double secondsOf(const SimState& state) {
    return static_cast<double>(state.scene.clock) * secondsPerTick;
}

/// Plays it more faintly the further it is outside the game's view.
void playNearby(const Cast& cast, const SimState& state, Events& events, const std::string& sound,
                Vec2 position);

} // namespace dabble
