#pragma once

#include "core/effects/particles/wall_grid.h"

namespace dabble {

/// A particle has struck a wall.
struct ParticleHit {
    Vec2 place;
    Vec2 normal;
    Vec2 velocity;         ///< As it left.
    std::uint32_t key = 0; ///< Tells it from the other hits of its emitter.
};

/// Has a block of particles, which have just moved from `starts`, bounce, stick or die at the
/// walls. Adds their hits to `hits`, unless that is null. Returns how many of the living it has
/// ended.
std::size_t collideParticles(ParticleArrays& arrays, ParticleRange range,
                             const ParticleStarts& starts, const Emitter& emitter, WallGrid& walls,
                             std::vector<ParticleHit>* hits);

/// Undoes the move of those in a block that stick to something, and has them go with that instead.
/// One whose wall has gone comes free. `velocities` are from before the move.
void holdStuckParticles(ParticleArrays& arrays, ParticleRange range, ParticleStarts& starts,
                        const ParticleStarts& velocities, const Solids& solids);

} // namespace dabble
