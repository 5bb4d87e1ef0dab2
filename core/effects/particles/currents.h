#pragma once

#include "core/effects/particles/particle_pool.h"
#include "core/model/math/broad_phase.h"
#include "core/sim/cast.h"

namespace dabble {

/// The liquids of a level as particles meet them, found by place.
class Currents {
public:
    /// Takes the liquids as they are in `state`, or without one, as they start.
    void update(const Cast& cast, const SimState* state);

    bool isInLiquid(Vec2 point) const;
    /// The currents that the pool's particles could be in after their next move, in id order. The
    /// result lasts until the next call.
    std::span<const Current> around(const ParticlePool& pool, const Emitter& emitter) const;

private:
    std::vector<Current> m_all;
    BroadPhase m_places;
    mutable std::vector<std::size_t> m_found;
    mutable std::vector<Current> m_near;
};

} // namespace dabble
