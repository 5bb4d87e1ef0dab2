#include "core/effects/particles/currents.h"

namespace dabble {
namespace {

/// Holds the pool's particles after their next move.
Bounds reachOf(const ParticlePool& pool, const Emitter& emitter) {
    const ParticleArrays& arrays = pool.arrays();
    Bounds all = emptyBounds;
    for (std::size_t i = 0; i < pool.size(); ++i) {
        const Vec2 place(arrays.x[i], arrays.y[i]);
        all = all.joined(
            Bounds{place, place}.swept(Vec2(arrays.vx[i], arrays.vy[i]) * secondsPerTick));
    }
    // A unit more covers the rounding of floats, anywhere in a level.
    return all.grownBy(1 + length(emitter.acceleration) * secondsPerTick * secondsPerTick);
}

} // namespace

void Currents::update(const Cast& cast, const SimState* state) {
    for (std::size_t i = cast.liquids.size(); i < m_all.size(); ++i)
        m_places.remove(i);
    m_all.clear();
    for (const std::size_t index : cast.liquids) {
        const Box box = state ? cast.box(index, *state) : cast[index].transform.box();
        m_places.set(m_all.size(), box.bounds());
        m_all.push_back(
            {box, rotated({1, 0}, box.rotation), cast.componentsOf(index).liquid->directionOfFlow});
    }
}

bool Currents::isInLiquid(Vec2 point) const {
    bool found = false;
    m_places.forEachIn(boundsAround(point, point, 1e-6),
                       [&](std::size_t i) { found = found || m_all[i].box.contains(point); });
    return found;
}

std::span<const Current> Currents::around(const ParticlePool& pool, const Emitter& emitter) const {
    // With so few, testing each particle against all of them is quicker than finding the bounds.
    constexpr std::size_t fewCurrents = 8;
    if (m_all.size() <= fewCurrents)
        return m_all;
    m_found.clear();
    m_near.clear();
    if (pool.size() > 0 && (emitter.drift > 0 || emitter.pops != Pops::Never))
        m_places.forEachIn(reachOf(pool, emitter), [this](std::size_t i) { m_found.push_back(i); });
    std::sort(m_found.begin(), m_found.end());
    for (const std::size_t i : m_found)
        m_near.push_back(m_all[i]);
    return m_near;
}

} // namespace dabble
