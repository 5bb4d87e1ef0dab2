#pragma once

// Private to the files that control a player: on land, in liquid and on ladders.

#include "core/sim/liquids/liquid_physics.h"
#include "core/sim/physics/physics.h"

namespace dabble {

/// A short-lived controller for one player. All lasting state is in the `SimState`.
class PlayerBody {
public:
    PlayerBody(const Cast& cast, const Physics& physics, SimState& state, std::size_t index);

    /// Sets the player's velocity from the controls. Call before the physics step.
    void steer();
    /// Finds the player's stance after the physics step.
    void sense();
    /// Adds one tick's stroke to the velocity of a body that the host drives, and that is in a
    /// liquid.
    void swimFor(Vec2 direction, bool boosts);

private:
    // player_control.cpp
    void countTicks();
    bool tryJump();
    void jump();
    void walk();
    void fall();
    void roam();
    /// Null unless legs carry the player. They never do in a liquid.
    const LegsState* legs() const;
    std::optional<Touch> findGround(const std::vector<Touch>& touches);
    bool standsOnSunkenFloat() const {
        return m_immersion && m_player.onFloat && m_player.stance == Stance::Grounded;
    }
    Box box() const { return m_cast.box(m_index, m_state); }

    // swimming.cpp
    void swim();
    void swimAsFish();
    bool isFish() const { return m_agility.swimStyle == SwimStyle::Fish; }
    double bobbed(double rise);
    bool canStayOnBottom() const;
    bool wantsBottom() const;
    /// `standUpright`, `turnTowards` and `turnTo` leave the pose unchanged if there is no room.
    bool standUpright();
    void turnTowards(double rotation);
    bool turnTo(double rotation, Vec2 near, double reach);

    // climbing.cpp
    /// Returns whether the player is on a ladder.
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
