#include "core/effects/particles/particle_pool.h"

#include "core/effects/particles/poisson.h"

namespace dabble {
namespace {

template <class Arrays, class Visit> void forEachArray(Arrays& arrays, Visit visit) {
    for (auto* array : {&arrays.x, &arrays.y, &arrays.vx, &arrays.vy})
        visit(*array);
    visit(arrays.pose);
    visit(arrays.serial);
    visit(arrays.life); // Last, because `removeDead` goes by it.
}

double rateOf(const Emitter& emitter, Vec2 size) {
    constexpr double highestRate = 1e7;
    if (!emitter.enabled || emitter.answersEvents())
        return 0;
    return std::min(emitter.spawnRate * (emitter.flowStreaks ? size.x * size.y : 1), highestRate);
}

} // namespace

ParticlePool::ParticlePool(std::string_view entityId, std::size_t emitterIndex,
                           SpawnState spawnState)
    : m_key(RandomKey().with(entityId).with("emitter").with(emitterIndex)),
      m_spawnState(spawnState) {}

void ParticlePool::step(const Emitter& emitter, const EmitterPose& place, std::int64_t tick,
                        const NearLiquids& liquids) {
    if ((m_size - m_alive) * 8 > m_size)
        removeDead();
    m_alive = advanceParticles(m_arrays, m_size, emitter, liquids);
    m_cappedTicks = std::max(0, m_cappedTicks - 1);

    const Oscillation& swing = emitter.oscillation;
    m_spawnState.phase +=
        swing.frequency * (place.boosting ? swing.boostFrequency : 1) * secondsPerTick;
    m_spawnState.phase -= std::floor(m_spawnState.phase);
    m_place = place;
    m_place.swing = portable::sin(m_spawnState.phase * tau) * swing.angle *
                    (place.boosting ? swing.boostAngle : 1);
    burst(emitter, birthsDue(emitter, tick));
}

void ParticlePool::followCurrent(const LiquidBody& liquid) {
    constexpr double margin = 0.15;
    for (std::size_t i = 0; i < m_size; ++i) {
        if (m_arrays.life[i] <= 0)
            continue;
        const Vec2 place(m_arrays.x[i], m_arrays.y[i]);
        const LiquidStretch* stretch = liquid.stretchAt(place);
        if (!stretch || place.y > stretch->top - margin || place.y < stretch->bottom + margin) {
            m_arrays.life[i] = -1;
            --m_alive;
            continue;
        }
        const Vec2 current = liquid.currentAt(place, *stretch);
        m_arrays.vx[i] = static_cast<float>(current.x);
        m_arrays.vy[i] = static_cast<float>(current.y);
        // See `packedPose`.
        if (const auto turn =
                static_cast<std::uint32_t>(std::lround(angleOf(current) / tau * 65'536));
            length(current) > 0.1)
            m_arrays.pose[i] = (m_arrays.pose[i] & 0xffff0000) | (turn & 0xffff);
    }
}

std::size_t ParticlePool::birthsDue(const Emitter& emitter, std::int64_t tick) {
    const bool active = emitter.enabled && m_place.active && !emitter.answersEvents();
    if (std::exchange(m_spawnState.burst, emitter.burst) != emitter.burst || !active ||
        m_place.restarts)
        m_spawnState.activeTicks = 0;
    if (!active)
        return 0;
    const std::int64_t since = m_spawnState.activeTicks++;
    const auto interval =
        static_cast<std::int64_t>(std::ceil(emitter.burstInterval * ticksPerSecond - 1e-9));
    const bool bursts =
        emitter.burstBeats == 0 && (interval > 0 ? since % interval == 0 : since == 0);
    return (bursts ? static_cast<std::size_t>(emitter.burst) : 0) +
           poisson(rateOf(emitter, m_place.size) * secondsPerTick,
                   m_key.with(static_cast<std::uint64_t>(tick)));
}

void ParticlePool::burstAt(const Emitter& emitter, std::size_t count, Vec2 position) {
    EmitterPose place = m_place;
    place.position = position;
    add(count, m_spawnState.spawned, emitter, place);
    m_spawnState.spawned += count;
}

void ParticlePool::burstOnDeaths(const Emitter& emitter, const ParticlePool& source) {
    const auto each = static_cast<std::size_t>(std::max(emitter.burst, 1));
    const ParticleArrays& dead = source.m_arrays;
    // Skip births that the particle limit would remove at once.
    std::size_t first = source.m_size;
    for (std::size_t births = 0; first > 0 && std::cmp_less_equal(births, emitter.cap);)
        births += dead.life[--first] == 0 ? each : 0;
    EmitterPose place = m_place;
    for (std::size_t i = first; i < source.m_size; ++i) {
        if (dead.life[i] != 0)
            continue;
        place.position = {dead.x[i], dead.y[i]};
        place.velocity = {dead.vx[i], dead.vy[i]};
        // Serials derive from the parent particle's, since a seek does not see every earlier death.
        add(each, dead.serial[i] * each, emitter, place);
        m_spawnedByDeaths += each;
    }
}

void ParticlePool::add(std::size_t births, std::uint64_t firstSerial, const Emitter& emitter,
                       const EmitterPose& place) {
    const std::size_t room = std::min(births, std::size_t{maxParticles});
    if (m_size > 2 * std::size_t{maxParticles})
        removeDead();
    if (const std::size_t needed = m_size + room + particlePadding;
        room > 0 && needed > m_arrays.life.size())
        forEachArray(m_arrays, [needed](auto& array) {
            array.reserve(needed + needed / 8 + particlePadding);
            array.resize(array.capacity());
        });
    if (room > 0)
        m_alive += spawnParticles(m_arrays, m_size, room,
                                  static_cast<std::uint32_t>(firstSerial + births - room), seed(),
                                  emitter, place);
    m_size += room;
    applyCap(emitter);
}

void ParticlePool::applyCap(const Emitter& emitter) {
    for (; std::cmp_greater(m_alive, emitter.cap); ++m_oldest) {
        if (m_arrays.life[m_oldest] <= 0)
            continue;
        m_arrays.life[m_oldest] = -1;
        --m_alive;
        m_cappedTicks = ticksPerSecond;
    }
}

void ParticlePool::removeDead() {
    const std::int32_t* life = m_arrays.life.data();
    forEachArray(m_arrays, [life, size = m_size](auto& array) {
        auto* items = array.data();
        std::size_t kept = 0;
        for (std::size_t i = 0; i < size; ++i) { // No branch: deaths are random.
            const std::size_t keep = life[i] > 0 ? 1 : 0;
            items[kept] = items[i];
            kept += keep;
        }
    });
    m_size = m_alive;
    m_oldest = 0;
}

std::size_t ParticlePool::byteSize() const {
    std::size_t bytes = 0;
    forEachArray(m_arrays, [&](const auto& array) { bytes += array.capacity() * sizeof array[0]; });
    return bytes;
}

std::size_t ParticlePool::findLooks(const Emitter& emitter, std::size_t first,
                                    ParticleLooks& looks) const {
    const std::size_t count = std::min(m_size - first, ParticleLooks::capacity);
    findParticleLooks(m_arrays, first, count, seed(), emitter, m_place, looks);
    return count;
}

double expectedAlive(const Emitter& emitter, double seconds, Vec2 size) {
    // The rate times the integral, over ages up to `seconds`, of the chance of living that long.
    // That chance is 1 until the shortest duration, then falls in a line to 0 at the longest.
    seconds += emitter.prewarm;
    const auto [shortest, longest] = emitter.duration;
    const double falling = std::clamp(seconds, shortest, longest) - shortest;
    const double lost = falling > 0 ? falling * falling / (2 * (longest - shortest)) : 0;
    return std::min<double>(rateOf(emitter, size) * (std::min(seconds, longest) - lost),
                            emitter.cap);
}

} // namespace dabble
