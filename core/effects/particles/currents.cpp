#include "core/effects/particles/currents.h"

namespace dabble {

void Currents::update(const Cast& cast, const SimState* state) {
    const std::size_t before = m_all.size();
    m_all.clear();
    m_shaped.clear();
    for (const std::size_t index : cast.liquids) {
        if (isShapedLiquid(cast.componentsOf(index))) {
            m_shaped.push_back(state ? LiquidBody(cast, *state, index) : LiquidBody(cast, index));
            continue;
        }
        const Box box = state ? cast.box(index, *state) : cast[index].transform.box();
        m_places.set(m_all.size(), box.bounds());
        m_all.push_back(
            {box, rotated({1, 0}, box.rotation), cast.componentsOf(index).liquid->directionOfFlow});
    }
    for (std::size_t i = m_all.size(); i < before; ++i)
        m_places.remove(i);
}

const LiquidBody* Currents::shapedLiquidOf(std::size_t entity) const {
    const auto found = std::find_if(m_shaped.begin(), m_shaped.end(), [=](const LiquidBody& body) {
        return body.entity() == entity;
    });
    return found == m_shaped.end() ? nullptr : &*found;
}

void sampleShaped(std::span<const LiquidBody> shaped, const ParticleArrays& arrays,
                  std::size_t first, std::size_t count, float* flowX, float* flowY, float* wet) {
    for (std::size_t i = 0; i < count; ++i) {
        const Vec2 place(arrays.x[first + i], arrays.y[first + i]);
        for (const LiquidBody& liquid : shaped) {
            if (const LiquidStretch* stretch = liquid.stretchAt(place)) {
                const Vec2 current = liquid.currentAt(place, *stretch);
                flowX[i] = static_cast<float>(current.x);
                flowY[i] = static_cast<float>(current.y);
                wet[i] = 1;
            }
        }
    }
}

bool Currents::isInLiquid(Vec2 point) const {
    bool found = std::any_of(m_shaped.begin(), m_shaped.end(),
                             [=](const LiquidBody& body) { return body.stretchAt(point); });
    m_places.forEachIn(boundsAround(point, point, 1e-6),
                       [&](std::size_t i) { found = found || m_all[i].box.contains(point); });
    return found;
}

NearLiquids Currents::within(const Bounds& area) const {
    m_found.clear();
    m_near.clear();
    m_places.forEachIn(area, [this](std::size_t i) { m_found.push_back(i); });
    std::sort(m_found.begin(), m_found.end());
    for (const std::size_t i : m_found)
        m_near.push_back(m_all[i]);
    return {m_near, m_shaped};
}

} // namespace dabble
