#pragma once

#include "core/game/analysis/playtest/dice.h"
#include "core/sim/sim.h"

namespace dabble::playtest {

/// Presses keys for one rollout. It follows a way if it is given one and wanders otherwise, with
/// habits that are drawn at its start: how often it jumps, whether it jumps at edges, and so on.
class KeyBot {
public:
    /// `target` is the id of the entity that it makes for, or empty.
    KeyBot(Dice& dice, const Sim& sim, std::string target);

    /// `way` leads from the player towards its target.
    Input next(const Sim& sim, std::optional<Vec2> way);

private:
    struct Body;

    Input answer(const Sim& sim);
    void wander();
    void follow(const Body& body, Vec2 way);
    bool interact(const Sim& sim, Input& input);
    bool wantsJump(const Body& body, std::optional<Vec2> way);
    bool wantsJumpInAir(const Body& body);
    bool holdsJump(const Body& body, std::optional<Vec2> way);
    void pressOthers();

    Dice& m_dice;
    std::string m_target;
    std::vector<Action> m_otherActions; ///< Those that it uses beside the arrows and Jump.
    Input m_others;
    Action m_interactAction = Action::Up;

    // Habits. A rate is a chance in each tick.
    Vec2 m_bias;
    int m_longestHold;
    double m_jumpRate;
    double m_edgeJumpChance;
    double m_airJumpRate;
    double m_strayRate;
    double m_otherRate;
    bool m_changesWalls;

    Vec2 m_direction;
    int m_holdTicks = 0; ///< Until it chooses another direction.
    int m_restTicks = 0; ///< Those that are left of pressing nothing.
    int m_jumpTicks = 0; ///< Those that are left of holding Jump.
    std::optional<int>
        m_edgeTicks; ///< Until it jumps, having come to an edge. Below 0, it will not.
    int m_interactTicks = 0;
    std::string m_lastPrompt;
};

} // namespace dabble::playtest
