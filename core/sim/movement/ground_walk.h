#pragma once

#include "core/sim/physics/physics.h"

namespace dabble {

/// One step of a patroller or a chaser on foot.
class GroundWalk {
public:
    /// Finds the ground, and keeps the body on it. `way` is 1 or -1.
    GroundWalk(const Cast& cast, const Physics& physics, SimState& state, std::size_t index,
               double way, double speed);

    bool isGrounded() const { return m_ground.has_value(); }
    /// That of the platform that it stands on.
    Vec2 groundVelocity() const {
        return m_ground && !m_cast.level().topDown ? m_ground->otherVelocity : Vec2();
    }
    bool meetsWall() const;
    bool seesDrop() const;

    /// Sets the velocity. `pace` is to the right.
    void walk(double pace);

private:
    const Cast& m_cast;
    const Solids& m_solids;
    EntityState& m_body;
    std::size_t m_index;
    double m_way;
    double m_stride;
    std::vector<Touch> m_touches;
    std::optional<Touch> m_ground;
    /// Otherwise it only sets its speed sideways, and leaves the rest to gravity or the liquid.
    bool m_followsGround;
};

} // namespace dabble
