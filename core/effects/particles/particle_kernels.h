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

    // Each of these is empty unless the emitter needs it.
    std::vector<std::uint32_t> color;  ///< Of the pixel that it came from, as `Color::argb`.
    std::vector<std::int32_t> rested;  ///< Ticks spent lying on a solid, in which it does not spin.
    std::vector<std::uint32_t> anchor; ///< The entity that it sticks to, or `noAnchor`.
    /// Earlier places for a ribbon: x and y in turn, for each of `ribbonSamples` moments.
    std::vector<std::vector<float>> earlier;
};

inline constexpr std::uint32_t noAnchor = terrainEntity - 1;
inline constexpr std::size_t ribbonSamples = 9;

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
    bool pinned = false;   ///< The editor holds it, so a change of place counts as travel.
    bool swings = false;   ///< A parent carries it, so it travels along an arc as it turns.

    // The changes in the last tick
    Vec2 travel{};
    double turn = 0;
    double swingTurn = 0;
};

/// Some particles that are born in one tick.
struct Births {
    std::size_t count = 0;
    std::uint64_t firstSerial = 0;
    // Particle i is born at the share `firstShare` + (i + `jitter` × a random fraction) ×
    // `shareStep` of the tick.
    double firstShare = 1;
    double shareStep = 0;
    double jitter = 0;
    /// If set, the arrays already hold each one's place in its shape.
    bool placed = false;
    double pixelSize = 0; ///< If above 0, it replaces the entity's scale.

    bool areSpread() const { return firstShare < 1; }
};

/// The particles from `first` up to `first + count`.
struct ParticleRange {
    std::size_t first = 0;
    std::size_t count = 0;

    std::size_t end() const { return first + count; }
};

/// The most particles that are moved at once, so that they stay in the cache between passes.
inline constexpr std::size_t particleBlock = 1024;

/// Where a block of particles was before its move.
struct ParticleStarts {
    std::array<float, particleBlock + particlePadding> x, y;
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

/// Initialises a block of `births`, of which `skipped` came before it, as they are at the end of
/// the tick. `starts` gets the places of their births. Returns how many of them are alive.
std::size_t spawnParticles(ParticleArrays& arrays, ParticleRange range, const Births& births,
                           std::size_t skipped, std::uint32_t seed, const Emitter& emitter,
                           const EmitterPose& place, ParticleStarts& starts);

/// Moves and ages some particles by a tick. Returns how many are alive.
std::size_t advanceParticles(ParticleArrays& arrays, ParticleRange range, std::uint32_t seed,
                             const Emitter& emitter, const NearLiquids& liquids);

} // namespace dabble
