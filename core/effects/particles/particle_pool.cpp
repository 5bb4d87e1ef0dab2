#include "core/effects/particles/particle_pool.h"

#include "core/effects/particles/birth_places.h"
#include "core/effects/particles/poisson.h"

namespace dabble {
namespace {

template <class Arrays, class Visit> void forEachArray(Arrays& arrays, Visit visit) {
    for (auto* array : {&arrays.x, &arrays.y, &arrays.vx, &arrays.vy})
        visit(*array);
    visit(arrays.pose);
    visit(arrays.serial);
    const auto visitIfUsed = [&](auto& array) {
        if (!array.empty())
            visit(array);
    };
    visitIfUsed(arrays.color);
    visitIfUsed(arrays.rested);
    visitIfUsed(arrays.anchor);
    std::for_each(arrays.earlier.begin(), arrays.earlier.end(), visit);
    visit(arrays.life); // Last, because `removeDead` goes by it.
}

double rateOf(const Emitter& emitter, Vec2 size) {
    constexpr double highestRate = 1e7;
    if (!emitter.enabled || emitter.answersEvents() || emitter.breaksSprite())
        return 0;
    return std::min(emitter.spawnRate * (emitter.flowStreaks ? size.x * size.y : 1), highestRate);
}

/// The ticks from one sample of a ribbon to the next.
int sampleTicksOf(const Emitter& emitter) {
    return std::max(
        1, static_cast<int>(std::ceil(emitter.ribbon * ticksPerSecond / (ribbonSamples - 1))));
}

/// From the entity's centre to the middle of the emitter's position, with the entity at `rotation`.
Vec2 middleOf(const Emitter& emitter, const EmitterPose& place, double rotation) {
    const Vec2 scale = emitter.relative.scale ? place.size : Vec2(1, 1);
    const Vec2 middle(emitter.position.x.at(0.5) * scale.x, emitter.position.y.at(0.5) * scale.y);
    return emitter.relative.positionRotation ? rotated(mirroredIf(place.mirrored, middle), rotation)
                                             : middle;
}

void copyBlock(const std::vector<float>& x, const std::vector<float>& y, ParticleRange range,
               ParticleStarts& to) {
    // With the padding, since kernels read whole vectors.
    std::copy_n(&x[range.first], range.count + particlePadding, to.x.begin());
    std::copy_n(&y[range.first], range.count + particlePadding, to.y.begin());
}

} // namespace

ParticlePool::ParticlePool(std::string_view entityId, std::size_t emitterIndex,
                           SpawnState spawnState)
    : m_key(RandomKey().with(entityId).with("emitter").with(emitterIndex)),
      m_spawnState(spawnState) {}

void ParticlePool::step(const Emitter& emitter, const EmitterPose& place, std::int64_t tick,
                        const Surroundings& around) {
    if ((m_size - m_alive) * 8 > m_size)
        removeDead();
    fitArrays(emitter);
    m_hits.clear();
    m_cappedTicks = std::max(0, m_cappedTicks - 1);
    follow(emitter, place);
    move(emitter, around);
    giveBirth(emitter, tick, around);
    noteRibbons(emitter, tick);
}

void ParticlePool::fitArrays(const Emitter& emitter) {
    const auto fit = [size = m_arrays.life.size()](auto& array, bool isNeeded, auto initial) {
        if (isNeeded)
            array.resize(size, initial);
        else if (!array.empty())
            std::exchange(array, {});
    };
    fit(m_arrays.color, emitter.breaksSprite() || (emitter.readsSprite() && emitter.spriteColors),
        white.argb());
    fit(m_arrays.rested, emitter.collision != ParticleCollision::None, 0);
    fit(m_arrays.anchor, emitter.collision == ParticleCollision::Stick, noAnchor);
    if (emitter.ribbon == 0)
        m_arrays.earlier.clear();
    while (emitter.ribbon > 0 && m_arrays.earlier.size() < 2 * ribbonSamples)
        m_arrays.earlier.push_back(m_arrays.earlier.size() % 2 == 0 ? m_arrays.x : m_arrays.y);
}

void ParticlePool::follow(const Emitter& emitter, const EmitterPose& place) {
    SpawnState& own = m_spawnState;
    m_place = place;
    if (own.posed && own.mirrored == place.mirrored && own.rotation != place.rotation)
        m_place.turn = wrapAngle(place.rotation - own.rotation);
    if (place.pinned)
        m_place.travel = own.posed ? place.position - own.position : Vec2();
    own.posed = true;
    own.mirrored = place.mirrored;
    own.rotation = place.rotation;
    own.position = place.position;

    const Oscillation& swing = emitter.oscillation;
    const double before = own.phase;
    own.phase += swing.frequency * (place.boosting ? swing.boostFrequency : 1) * secondsPerTick;
    own.phase -= std::floor(own.phase);
    if (const double widest = swing.angle * (place.boosting ? swing.boostAngle : 1); widest != 0) {
        m_place.swing = portable::sin(own.phase * tau) * widest;
        m_place.swingTurn = m_place.swing - portable::sin(before * tau) * widest;
    }
}

void ParticlePool::move(const Emitter& emitter, const Surroundings& around) {
    const bool sticks = around.walls && emitter.collision == ParticleCollision::Stick;
    const bool isCarried = emitter.follows || emitter.orbit != Range();
    ParticleStarts starts;
    ParticleStarts velocities;
    m_alive = 0;
    for (std::size_t first = 0; first < m_size; first += particleBlock) {
        const ParticleRange block{first, std::min(particleBlock, m_size - first)};
        if (around.walls)
            copyBlock(m_arrays.x, m_arrays.y, block, starts);
        if (sticks)
            copyBlock(m_arrays.vx, m_arrays.vy, block, velocities);
        if (isCarried)
            orbitParticles(m_arrays, block, seed(), emitter.orbit,
                           (emitter.relative.position ? m_place.position : Vec2()) +
                               middleOf(emitter, m_place, m_place.rotation),
                           emitter.relative.position ? m_place.travel : Vec2());
        for (const ForceField& field : around.forces)
            pushParticles(m_arrays, block, field, emitter.forces);
        m_alive += advanceParticles(m_arrays, block, seed(), emitter, around.liquids);
        if (sticks)
            holdStuckParticles(m_arrays, block, starts, velocities, around.walls->solids());
        if (around.walls)
            m_alive -= collideParticles(m_arrays, block, starts, emitter, *around.walls,
                                        around.notesHits ? &m_hits : nullptr);
    }
}

void ParticlePool::noteRibbons(const Emitter& emitter, std::int64_t tick) {
    ++m_sampleAge;
    if (m_arrays.earlier.empty() || tick % sampleTicksOf(emitter) != 0)
        return;
    m_sampleAge = 0;
    m_newestSample = (m_newestSample + 1) % ribbonSamples;
    std::copy_n(m_arrays.x.begin(), m_size, m_arrays.earlier[2 * m_newestSample].begin());
    std::copy_n(m_arrays.y.begin(), m_size, m_arrays.earlier[2 * m_newestSample + 1].begin());
}

ParticlePool::Earlier ParticlePool::earlier(const Emitter& emitter, std::size_t moment) const {
    if (moment == 0)
        return {m_arrays.x.data(), m_arrays.y.data(), 0};
    const std::size_t sample = (m_newestSample + ribbonSamples + 1 - moment) % ribbonSamples;
    const int apart = sampleTicksOf(emitter);
    return {m_arrays.earlier[2 * sample].data(), m_arrays.earlier[2 * sample + 1].data(),
            std::min(m_sampleAge, apart) + static_cast<int>(moment - 1) * apart};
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

void ParticlePool::giveBirth(const Emitter& emitter, std::int64_t tick,
                             const Surroundings& around) {
    SpawnState& own = m_spawnState;
    const bool active = emitter.enabled && m_place.active && !emitter.answersEvents();
    if (std::exchange(own.burst, emitter.burst) != emitter.burst || !active || m_place.restarts) {
        own.activeTicks = 0;
        own.travelled = 0;
    }
    if (!active)
        return applyCap(emitter);
    const std::int64_t since = own.activeTicks++;
    const auto interval =
        static_cast<std::int64_t>(std::ceil(emitter.burstInterval * ticksPerSecond - 1e-9));
    if (emitter.burstBeats == 0 && (interval > 0 ? since % interval == 0 : since == 0))
        burst(emitter, static_cast<std::size_t>(emitter.burst));

    const auto spread = [&](std::size_t count, double firstShare, double shareStep, double jitter) {
        add({count, own.spawned, firstShare, shareStep, jitter}, emitter, m_place, around);
        own.spawned += count;
    };
    // Each has an equal part of the tick to be born in, so that a fast emitter leaves no gaps.
    const std::size_t steady = poisson(rateOf(emitter, m_place.size) * secondsPerTick,
                                       m_key.with(static_cast<std::uint64_t>(tick)));
    spread(steady, 0, 1 / std::max(1.0, static_cast<double>(steady)), 1);
    if (emitter.spacing == 0 || emitter.breaksSprite())
        return;
    const double way = length(m_place.travel + middleOf(emitter, m_place, m_place.rotation) -
                              middleOf(emitter, m_place, m_place.rotation - m_place.turn));
    const double before = std::min(own.travelled, emitter.spacing);
    const double count = std::floor((before + way) / emitter.spacing + 1e-9);
    own.travelled = before + way - count * emitter.spacing;
    if (count > 0 && way > 0)
        spread(static_cast<std::size_t>(std::min<double>(count, maxParticles)),
               (emitter.spacing - before) / way, emitter.spacing / way, 0);
}

void ParticlePool::burstAt(const Emitter& emitter, std::size_t count, Vec2 position) {
    EmitterPose place = m_place;
    place.position = position;
    count = burstSize(emitter, count);
    add({count, m_spawnState.spawned}, emitter, place);
    m_spawnState.spawned += count;
}

void ParticlePool::burstFrom(const Emitter& emitter, const ParticlePool& source) {
    const std::size_t each =
        burstSize(emitter, static_cast<std::size_t>(std::max(emitter.burst, 1)));
    EmitterPose place = m_place;
    // Serials derive from the source particle's, since a seek does not see every earlier event.
    const auto addAt = [&](Vec2 position, Vec2 velocity, std::uint32_t key) {
        place.position = position;
        place.velocity = velocity;
        add({each, key * each}, emitter, place);
        m_spawnedByDeaths += each;
    };
    // Births that the particle limit would remove at once are skipped.
    const std::size_t most =
        static_cast<std::size_t>(emitter.cap) / std::max<std::size_t>(each, 1) + 1;
    if (emitter.when == EmitWhen::OnCollision) {
        for (const ParticleHit& hit :
             std::span(source.m_hits).last(std::min(most, source.m_hits.size()))) {
            place.rotation = angleOf({hit.normal.y, -hit.normal.x});
            addAt(hit.place, hit.velocity, hit.key);
        }
        return;
    }
    const ParticleArrays& dead = source.m_arrays;
    std::size_t first = source.m_size;
    for (std::size_t deaths = 0; first > 0 && deaths < most;)
        deaths += dead.life[--first] == 0 ? 1 : 0;
    for (std::size_t i = first; i < source.m_size; ++i)
        if (dead.life[i] == 0)
            addAt({dead.x[i], dead.y[i]}, {dead.vx[i], dead.vy[i]}, dead.serial[i]);
}

void ParticlePool::makeRoom(std::size_t count, const Emitter& emitter) {
    if (m_size > 2 * std::size_t{maxParticles})
        removeDead();
    if (const std::size_t needed = m_size + count + particlePadding;
        needed > m_arrays.life.size()) {
        forEachArray(m_arrays, [size = needed + needed / 8 + particlePadding](auto& array) {
            array.reserve(size);
            array.resize(size);
        });
        fitArrays(emitter);
    }
}

void ParticlePool::add(Births births, const Emitter& emitter, const EmitterPose& place,
                       const Surroundings& around) {
    if (births.count == 0 || (emitter.readsSprite() && m_pixels.size() == 0))
        return applyCap(emitter);
    const std::size_t room = std::min(births.count, std::size_t{maxParticles});
    makeRoom(room, emitter);
    births.placed = emitter.shape >= EmitShape::Path && !emitter.flowStreaks;
    births.pixelSize = emitter.breaksSprite() ? m_pixels.pixelSize() : 0;
    m_hasMirrored = m_hasMirrored || place.mirrored;
    ParticleStarts starts;
    for (std::size_t done = births.count - room; done < births.count; done += particleBlock) {
        const ParticleRange block{m_size, std::min(particleBlock, births.count - done)};
        if (births.placed)
            placeInShape(m_arrays, block, births, done, m_key.with("shape"), emitter, m_place,
                         m_pixels);
        m_alive += spawnParticles(m_arrays, block, births, done, seed(), emitter, place, starts);
        m_size += block.count;
        if (!m_arrays.rested.empty())
            std::fill_n(&m_arrays.rested[block.first], block.count, 0);
        if (!m_arrays.anchor.empty())
            std::fill_n(&m_arrays.anchor[block.first], block.count, noAnchor);
        for (std::size_t i = 0; i < m_arrays.earlier.size(); ++i)
            std::copy_n((i % 2 == 0 ? starts.x : starts.y).begin(), block.count,
                        &m_arrays.earlier[i][block.first]);
        if (around.walls)
            m_alive -= collideParticles(m_arrays, block, starts, emitter, *around.walls,
                                        around.notesHits ? &m_hits : nullptr);
    }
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
