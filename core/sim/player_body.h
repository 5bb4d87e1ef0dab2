#pragma once

// Private to the files that control a player: on land, in liquid and on ladders.

#include "core/sim/liquid_physics.h"
#include "core/sim/physics.h"

namespace dabble {

/// One player, for the length of one call.
class PlayerBody {
public:
    PlayerBody(const Cast& cast, const Physics& physics, SimState& state, std::size_t index);

    /// Before the physics' step.
    void steer();
    /// After it. `from` is where it was.
    void sense(Vec2 from);

private:
    // player_control.cpp
    void countTicks();
    bool tryJump();
    void jump();
    void walk();
    void fall();
    void roam();
    /// Null unless legs carry it, which they do not in a liquid.
    const LegsState* legs() const;
    std::optional<Touch> findGround(const std::vector<Touch>& touches);
    Box box() const { return m_cast.box(m_index, m_state); }

    // swimming.cpp
    void swim();
    void swimAsFish();
    bool isFish() const { return m_agility.swimStyle == SwimStyle::Fish; }
    double bobbed(double rise);
    bool canStayOnBottom() const;
    bool wantsBottom() const;
    /// These two leave it as it is where there is no room.
    bool standUpright();
    void turnTowards(double rotation);
    bool turnTo(double rotation, Vec2 near, double reach);

    // climbing.cpp
    /// Returns whether it is on a ladder.
    bool climb();
    std::optional<std::size_t> ladderInReach() const;

    const Cast& m_cast;
    const Physics& m_physics;
    SimState& m_state;
    std::size_t m_index;
    EntityState& m_body;
    PlayerState& m_player;
    Agility m_agility;
    Input m_held;
    Input m_pressed;
    Vec2 m_direction;
    double m_gravity;
    std::optional<Immersion> m_immersion;
};

} // namespace dabble
