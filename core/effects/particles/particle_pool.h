#pragma once

#include "core/effects/particles/look_kernels.h"
#include "core/model/math/random.h"

namespace dabble {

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
    };

    ParticlePool(std::string_view entityId, std::size_t emitterIndex, SpawnState spawnState = {});

    /// `tick` is the tick at the end of this step.
    void step(const Emitter& emitter, const EmitterPose& place, std::int64_t tick,
              const NearLiquids& liquids = {});
    /// Has flow streaks run with the current where each is, and ends those that leave the liquid.
    void followCurrent(const LiquidBody& liquid);
    /// Call the burst functions after `step`. A burst is born even if the emitter is off.
    void burst(const Emitter& emitter, std::size_t count) {
        burstAt(emitter, count, m_place.position);
    }
    void burstAt(const Emitter& emitter, std::size_t count, Vec2 position);
    /// Bursts where each of `source`'s particles died in its last step.
    void burstOnDeaths(const Emitter& emitter, const ParticlePool& source);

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
    std::size_t byteSize() const;

    /// Fills `looks` for the particles from index `first` on. Returns how many it filled in.
    std::size_t findLooks(const Emitter& emitter, std::size_t first, ParticleLooks& looks) const;

private:
    std::size_t birthsDue(const Emitter& emitter, std::int64_t tick);
    void add(std::size_t births, std::uint64_t firstSerial, const Emitter& emitter,
             const EmitterPose& place);
    void applyCap(const Emitter& emitter);
    void removeDead();
    std::uint32_t seed() const { return static_cast<std::uint32_t>(m_key.bits()); }

    RandomKey m_key;
    ParticleArrays m_arrays;
    std::size_t m_size = 0;
    std::size_t m_alive = 0;
    std::size_t m_oldest = 0; ///< No particle before this index is alive.
    SpawnState m_spawnState;
    std::uint64_t m_spawnedByDeaths = 0; ///< Particles spawned by other particles' deaths.
    int m_cappedTicks = 0;
    EmitterPose m_place; ///< As at the last step.
};

/// The mean number of living particles, `seconds` after an emitter starts on an entity of this
/// size. Counts only the steady rate, and ignores conditions and popping.
double expectedAlive(const Emitter& emitter, double seconds, Vec2 size = {1, 1});

} // namespace dabble
