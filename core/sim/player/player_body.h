#pragma once

// Private to the files that control a player: on land, in liquid and on ladders.

#include "core/sim/animation/frame_boxes.h"
#include "core/sim/liquids/liquid_physics.h"
#include "core/sim/physics/physics.h"
#include "core/sim/player/moves_state.h"

namespace dabble {

/// A short-lived controller for one player. All lasting state is in the `SimState`.
class PlayerBody {
public:
    PlayerBody(const Cast& cast, const Physics& physics, SimState& state, std::size_t index);

    /// Crouches or stands up. Call before the tracks are applied, which is what resizes the body.
    void crouch();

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
    /// `leap` is `Move::None` for a plain jump.
    void jump(double height, Move leap);
    void walk();
    void fall();
    void roam();
    void moveInSideView();
    /// Null unless legs carry the player. They never do in a liquid.
    const LegsState* legs() const;
    std::optional<Touch> findGround(const std::vector<Touch>& touches);
    bool standsOnSunkenFloat() const {
        return m_immersion && m_player.onFloat && m_player.stance == Stance::Grounded;
    }
    Box box() const { return bodyOf(m_cast, m_state, m_index); }

    // moves.cpp
    void countMoveTicks();
    void regainMoves() { m_moves.airJumps = m_moves.airDashes = 0; }
    bool isRunning() const;
    /// Brings the pace a step nearer to `direction` at its top speed. `footSpeed` is that of
    /// walking.
    void accelerate(Vec2 direction, double footSpeed);
    /// Returns whether the player is dashing, in which case it has set the velocity.
    bool dash();
    /// A wall takes away the pace that runs into it, and ends a dash.
    void stopAtWalls(const std::vector<Touch>& touches);
    void findWall();
    bool canJumpInAir() const;
    /// A wall jump, or else an air jump. Returns whether it made one.
    bool jumpInAir();
    /// Slides down a wall, glides, or keeps to the top falling speed.
    void limitFall();
    /// The move that shows, unless one that sets `m_move` is under way.
    Move gait() const;
    /// The wall beside the body at the height `y`.
    std::optional<Touch> wallAt(double side, double y, double reach) const;
    bool hasRoomAt(const Box& pose) const;

    // ledges.cpp
    /// Returns whether the player hangs or pulls itself up, in which case it has set the velocity.
    bool hang();
    /// The top of a wall that the hands are at. Its `gap` is how far above them it is.
    std::optional<Touch> ledgeAt(double side) const;
    void pullUp();

    // ropes.cpp
    /// Returns whether the player hangs from a grip, or has just jumped off one.
    bool swing();
    bool catchGrip();
    /// Returns false if the player has climbed off the lower end.
    bool climbGrip(std::size_t grip);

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
    /// The body turns about its own centre, which ends as close to `near` as there is room.
    bool turnTo(double rotation, Vec2 near);

    // climbing.cpp
    /// Returns whether the player is on a ladder.
    bool climb();
    struct LadderInReach {
        Bounds bounds;
        Vec2 velocity{};
        bool centres = true;
    };
    std::optional<LadderInReach> ladderInReach() const;

    const Cast& m_cast;
    const Physics& m_physics;
    SimState& m_state;
    std::size_t m_index;
    EntityState& m_body;
    PlayerState& m_player;
    MovesState& m_moves;
    const Agility& m_agility;
    Input m_held;
    Input m_pressed;
    Vec2 m_direction;
    double m_gravity;
    std::optional<Immersion> m_immersion;
    // In this step
    Move m_move = Move::None;
    bool m_beginsAgain = false; ///< The move starts anew, even if it was under way.
    bool m_isAtWall = false;
};

} // namespace dabble
