#pragma once

#include "core/effects/particles/currents.h"
#include "core/effects/particles/particle_pool.h"
#include "core/effects/water/waters.h"

namespace dabble {

/// All that a level's particles can meet: liquids, ponds, forces and walls.
class Environment {
public:
    /// Takes them as they are in `state`, or without one, as they start. It must be called again
    /// whenever the cast or the state has changed.
    void update(const Cast& cast, const SimState* state);

    const Currents& currents() const { return m_currents; }
    /// What the pool's particles could meet in the step to `tick`. It lasts until the next call.
    /// `solids` is only read if they collide.
    Surroundings around(const ParticlePool& pool, const Emitter& emitter, std::int64_t tick,
                        const Solids* solids);
    /// Adds the ripples of the particles that have just crossed a liquid's surface or landed in a
    /// pond, and ends those that have landed.
    void findDrops(ParticlePool& pool, const Emitter& emitter, std::vector<WaterDrop>& drops) const;

private:
    Currents m_currents;
    std::vector<Box> m_ponds;
    std::vector<ForceField> m_forces;
    std::vector<ForceField> m_nearForces;
    WallGrid m_walls;
};

} // namespace dabble
