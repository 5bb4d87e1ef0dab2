#pragma once

#include "core/effects/particles/particle_kernels.h"

namespace dabble {

/// The current appearance of a block of particles, with one array for each property.
struct ParticleLooks {
    static constexpr std::size_t capacity = 256;
    using Column = std::array<float, capacity>;

    alignas(64) Column width;
    Column height, rotation, z, lit;
    Column red, green, blue, opacity; ///< From 0 to 1. Dead particles have opacity 0.
    Column age;                       ///< In ticks.
    Column progress;                  ///< From 0 at birth towards 1.
    Column texture, colorMap;         ///< In [0, 1): how far along each list to choose.

    // Each of these is only filled in if the emitter needs it.
    Column frame, ramp; ///< Like `texture`.
    Column x, y;        ///< The centre of a stretched particle, whose front is at its place.
};

/// Whether a particle's picture is mirrored, from its item of `ParticleArrays::pose`.
inline bool isMirroredPose(std::uint32_t pose) {
    return pose >> 31 != 0;
}

/// `place` is where the entity is now.
void findParticleLooks(const ParticleArrays& arrays, std::size_t first, std::size_t count,
                       std::uint32_t seed, const Emitter& emitter, const EmitterPose& place,
                       ParticleLooks& looks);

} // namespace dabble
