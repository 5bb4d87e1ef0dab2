#pragma once

#include "core/effects/particles/particle_kernels.h"
#include "core/model/math/broad_phase.h"
#include "core/sim/cast.h"

namespace dabble {

/// The liquids of a level as particles meet them, found by place.
class Currents {
public:
    /// Takes the liquids as they are in `state`, or without one, as they start. It must be
    /// called again whenever the cast or the state has changed.
    void update(const Cast& cast, const SimState* state);

    /// Null unless the entity has a liquid that is no plain box.
    const LiquidBody* shapedLiquidOf(std::size_t entity) const;
    bool isInLiquid(Vec2 point) const;
    NearLiquids all() const { return {m_all, m_shaped}; }
    /// Leaves out the boxes that are not in `area`. The result lasts until the next call.
    NearLiquids within(const Bounds& area) const;

private:
    std::vector<Current> m_all;
    std::vector<LiquidBody> m_shaped;
    BroadPhase m_places;
    mutable std::vector<std::size_t> m_found;
    mutable std::vector<Current> m_near;
};

} // namespace dabble
