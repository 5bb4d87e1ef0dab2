#include "core/effects/particles/environment.h"

namespace dabble {
namespace {

/// A pond is seen from above, so each particle comes down on it at a row of its own.
bool landsIn(const Box& pond, Vec2 from, Vec2 to, std::uint32_t serial) {
    const double row = (RandomKey().with(serial).fraction() - 0.5) * pond.size.y;
    return pond.toLocal(from).y > row && pond.toLocal(to).y <= row;
}

} // namespace

void Environment::update(const Cast& cast, const SimState* state) {
    m_currents.update(cast, state);
    const auto boxOf = [&](std::size_t index) {
        return state ? cast.box(index, *state) : cast[index].transform.box();
    };
    m_ponds.clear();
    for (const std::size_t index : cast.fences)
        if (cast.componentsOf(index).ripples)
            m_ponds.push_back(boxOf(index));
    m_forces.clear();
    for (const std::size_t index : cast.forces) {
        Force force = *cast.componentsOf(index).force;
        const bool mirrored = state && state->entities[index].mirrored;
        const Box box = boxOf(index);
        if (mirrored && force.kind == ForceKind::Vortex)
            force.strength = -force.strength;
        if (force.strength != 0 && force.radius > 1e-6 &&
            !(state && state->entities[index].host.stopped))
            m_forces.push_back(
                {force, box.centre,
                 rotated(mirroredIf(mirrored, rotated({1, 0}, force.direction)), box.rotation)});
    }
}

Surroundings Environment::around(const ParticlePool& pool, const Emitter& emitter,
                                 std::int64_t tick, const Solids* solids) {
    // With so few, testing each particle against all of them is quicker than finding the bounds.
    constexpr std::size_t fewCurrents = 8;
    Surroundings near{m_currents.all()};
    const bool collides = emitter.collision != ParticleCollision::None;
    const bool isPushed = emitter.forces > 0 && !m_forces.empty();
    const bool siftsLiquids = near.liquids.boxes.size() > fewCurrents &&
                              (emitter.drift > 0 || emitter.pops != Pops::Never);
    if (!collides && !isPushed && !siftsLiquids)
        return near;

    // The walls' grid may leave particles out, so a sample of many will do for that.
    constexpr std::size_t manyParticles = 16'384;
    constexpr std::size_t fewForces = 2;
    const bool samples =
        collides && !siftsLiquids && m_forces.size() <= fewForces && pool.size() > manyParticles;
    const ParticleExtent extent = extentOf(pool.arrays(), pool.size(), samples ? 8 : 1);
    // A unit more covers the rounding of floats, anywhere in a level.
    const Bounds reach = extent.bounds.grownBy(
        1 + (extent.fastest + length(emitter.acceleration) * secondsPerTick) * secondsPerTick);
    const bool isCarried = emitter.follows || emitter.orbit != Range();
    m_nearForces.clear();
    for (ForceField& field : m_forces) {
        field.cycles = static_cast<double>(tick) * secondsPerTick * field.force.frequency;
        if (isPushed && (isCarried || samples ||
                         boundsAround(field.centre, field.centre, field.force.radius).meets(reach)))
            m_nearForces.push_back(field);
    }
    near.forces = m_nearForces;
    if (siftsLiquids && !isCarried && m_nearForces.empty() && emitter.speedOverLife.empty())
        near.liquids = m_currents.within(reach);
    if (collides) {
        m_walls.cover(*solids, extent, pool.size());
        near.walls = &m_walls;
    }
    return near;
}

void Environment::findDrops(ParticlePool& pool, const Emitter& emitter,
                            std::vector<WaterDrop>& drops) const {
    constexpr std::size_t mostDrops = 256;
    Bounds waters = emptyBounds;
    for (const Box& pond : m_ponds)
        waters = waters.joined(pond.bounds());
    for (const Current& liquid : m_currents.all().boxes)
        waters = waters.joined(liquid.box.bounds());
    for (const LiquidBody& liquid : m_currents.all().shaped)
        waters = waters.joined(liquid.reach());
    const ParticleArrays& arrays = pool.arrays();
    for (std::size_t i = 0; i < pool.size(); ++i) {
        const Vec2 to(arrays.x[i], arrays.y[i]);
        const Vec2 from = to - Vec2(arrays.vx[i], arrays.vy[i]) * secondsPerTick;
        if (arrays.life[i] < 0 || !boundsAround(from, to, 0).meets(waters))
            continue;
        const bool isWet = m_currents.isInLiquid(to);
        const bool crosses = isWet != m_currents.isInLiquid(from);
        const bool lands =
            !crosses && std::any_of(m_ponds.begin(), m_ponds.end(), [&](const Box& pond) {
                return pond.contains(to) &&
                       (arrays.life[i] == 0 || landsIn(pond, from, to, arrays.serial[i]));
            });
        if (lands && arrays.life[i] > 0)
            pool.end(i);
        if ((crosses || lands) && drops.size() < mostDrops)
            drops.push_back({crosses && !isWet ? from : to, emitter.ripple, crosses});
    }
}

} // namespace dabble
