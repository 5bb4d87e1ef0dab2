#pragma once

#include "core/effects/particles/collisions.h"
#include "core/effects/particles/look_kernels.h"
#include "core/effects/particles/sprite_pixels.h"
#include "core/model/math/random.h"

namespace dabble {

/// What one emitter's particles may meet in a tick.
struct Surroundings {
    NearLiquids liquids{};
    std::span<const ForceField> forces{};
    WallGrid* walls = nullptr; ///< Set if they collide.
    bool notesHits = false;
};

/// One emitter's particles, in order of birth. Dead particles stay in place until they are an
/// eighth of the pool, which keeps the order without moving every particle on every tick.
class ParticlePool {
public:
    /// All that later births depend on.
    struct SpawnState {
        std::uint64_t spawned;
        double phase;             ///< Of the oscillation, in turns.
        std::int64_t activeTicks; ///< Ticks since the emitter started or its burst changed.
        int burst;
        double travelled; ///< Since the last birth by spacing.
        // The entity's pose at the last step, if there was one
        bool posed;
        bool mirrored;
        double rotation;
        Vec2 position;
    };

    ParticlePool(std::string_view entityId, std::size_t emitterIndex, SpawnState spawnState = {});

    /// `tick` is the tick at the end of this step.
    void step(const Emitter& emitter, const EmitterPose& place, std::int64_t tick,
              const Surroundings& around = {});
    /// Has flow streaks run with the current where each is, and ends those that leave the liquid.
    void followCurrent(const LiquidBody& liquid);
    /// Call the burst functions after `step`. A burst is born even if the emitter is off.
    void burst(const Emitter& emitter, std::size_t count) {
        burstAt(emitter, count, m_place.position);
    }
    void burstAt(const Emitter& emitter, std::size_t count, Vec2 position);
    /// Bursts where each of `source`'s particles died or hit a wall in its last step.
    void burstFrom(const Emitter& emitter, const ParticlePool& source);
    /// Has a living particle die in this tick.
    void end(std::size_t particle) {
        m_arrays.life[particle] = 0;
        --m_alive;
    }
    /// To be kept up to date if the emitter reads its entity's sprite.
    SpritePixels& pixels() { return m_pixels; }

    /// Rewinds future births to `spawnState`. Living particles are kept.
    void repeatFrom(SpawnState spawnState) { m_spawnState = spawnState; }

    const EmitterPose& place() const { return m_place; }
    const SpawnState& spawnState() const { return m_spawnState; }
    std::uint64_t spawned() const { return m_spawnState.spawned + m_spawnedByDeaths; }
    std::size_t alive() const { return m_alive; }
    /// Whether the particle limit has removed any particles in the last second.
    bool isCapped() const { return m_cappedTicks > 0; }
    /// How many items of the arrays are in use, the dead included.
    std::size_t size() const { return m_size; }
    const ParticleArrays& arrays() const { return m_arrays; }
    /// Whether any particle was ever born mirrored.
    bool hasMirrored() const { return m_hasMirrored; }
    std::size_t byteSize() const;

    /// Where the particles were at one of the moments that their ribbons go through.
    struct Earlier {
        const float* x;
        const float* y;
        int ticksAgo;
    };
    /// Moment 0 is now, and the last is `ribbonSamples`. The arrays must have `earlier` places.
    Earlier earlier(const Emitter& emitter, std::size_t moment) const;

    /// Fills `looks` for the particles from index `first` on. Returns how many it filled in.
    std::size_t findLooks(const Emitter& emitter, std::size_t first, ParticleLooks& looks) const;

private:
    /// Gives the pool those of the optional arrays that the emitter needs, and no others.
    void fitArrays(const Emitter& emitter);
    void follow(const Emitter& emitter, const EmitterPose& place);
    void move(const Emitter& emitter, const Surroundings& around);
    void giveBirth(const Emitter& emitter, std::int64_t tick, const Surroundings& around);
    std::size_t burstSize(const Emitter& emitter, std::size_t count) const {
        return emitter.breaksSprite() ? m_pixels.size() : count;
    }
    void add(Births births, const Emitter& emitter, const EmitterPose& place,
             const Surroundings& around = {});
    void makeRoom(std::size_t count, const Emitter& emitter);
    void noteRibbons(const Emitter& emitter, std::int64_t tick);
    void applyCap(const Emitter& emitter);
    void removeDead();
    std::uint32_t seed() const { return static_cast<std::uint32_t>(m_key.bits()); }

    RandomKey m_key;
    ParticleArrays m_arrays;
    std::size_t m_size = 0;
    std::size_t m_alive = 0;
    std::size_t m_oldest = 0; ///< No particle before this index is alive.
    SpawnState m_spawnState;
    std::uint64_t m_spawnedByDeaths = 0; ///< Particles spawned by other particles' deaths and hits.
    int m_cappedTicks = 0;
    EmitterPose m_place; ///< As at the last step.
    bool m_hasMirrored = false;
    std::vector<ParticleHit> m_hits; ///< In the last step.
    SpritePixels m_pixels;
    std::size_t m_newestSample = 0; ///< Of the ribbons.
    int m_sampleAge = 0;            ///< In ticks.
};

/// The mean number of living particles, `seconds` after an emitter starts on an entity of this
/// size. Counts only the steady rate, and ignores conditions and popping.
double expectedAlive(const Emitter& emitter, double seconds, Vec2 size = {1, 1});

} // namespace dabble
