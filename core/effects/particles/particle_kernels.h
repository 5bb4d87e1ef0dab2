#pragma once

// The loops that give birth to particles and move them, on the processor's best Highway target.

#include "core/model/components/emitter.h"
#include "core/sim/liquids/liquid_body.h"

#include <span>

namespace dabble {

/// Kernels work in whole vectors, so every array has room for this many items past its last.
inline constexpr std::size_t particlePadding = 16;

/// 28 bytes a particle. Other random properties are recomputed from the serial number, so editing
/// an emitter's size or opacity also changes its living particles.
struct ParticleArrays {
    std::vector<float> x, y, vx, vy;
    std::vector<std::uint32_t> pose; ///< The entity's rotation and scale at birth, packed.
    std::vector<std::int32_t> life;  ///< Ticks left. It is 0 in the tick of death, and then -1.
    std::vector<std::uint32_t> serial;
};

/// The state of an emitter's entity when a particle is born.
struct EmitterPose {
    Vec2 position;
    Vec2 velocity;
    double rotation = 0;
    bool mirrored = false;
    Vec2 size{1, 1};
    Vec2 flow{};        ///< The flow of the entity's own liquid.
    bool active = true; ///< The emitter's condition holds.
    bool boosting = false;
    bool restarts = false; ///< The condition has begun to hold anew, though it held before.
    double swing = 0;      ///< What oscillation adds to the direction of velocity.
};

/// A liquid's area and flow, which carries particles.
struct Current {
    Box box;
    Vec2 right; ///< The box's axis.
    Vec2 flow;
};

/// The liquids that some particles may meet.
struct NearLiquids {
    std::span<const Current> boxes{};
    std::span<const LiquidBody> shaped{}; ///< Those that are no plain boxes.
};

/// Gives `count` particles from `first` on the current of the shaped liquid that each is in, and a
/// `wet` of 1. It leaves the others' values alone.
void sampleShaped(std::span<const LiquidBody> shaped, const ParticleArrays& arrays,
                  std::size_t first, std::size_t count, float* flowX, float* flowY, float* wet);

/// Initialises `count` particles from index `first` on. Returns how many of them are alive.
std::size_t spawnParticles(ParticleArrays& arrays, std::size_t first, std::size_t count,
                           std::uint32_t firstSerial, std::uint32_t seed, const Emitter& emitter,
                           const EmitterPose& place);

/// Moves and ages the first `count` by a tick. Returns how many are alive.
std::size_t advanceParticles(ParticleArrays& arrays, std::size_t count, const Emitter& emitter,
                             const NearLiquids& liquids);

} // namespace dabble
