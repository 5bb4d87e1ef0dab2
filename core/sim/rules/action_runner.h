#pragma once

#include "core/sim/rules/rule_runner.h"

namespace dabble {

/// Carries out one action of a running rule. Its public functions are what the effects in
/// `rule_actions.h` are written with. Those that take no entity act on the action's target, and do
/// nothing if that is missing.
class ActionRunner {
public:
    ActionRunner(RuleRunner& rules, const RuleAction& action, RunningRule& running)
        : m_rules(rules), m_cast(rules.m_cast), m_state(rules.m_state),
          m_levelState(rules.m_levelState), m_action(action), m_running(running) {}

    void perform();

    SessionState& session() { return m_state.session; }
    double variable(const std::string& name) const;
    void setVariable(const std::string& name, double value);
    /// Delays the rule's next action.
    void wait(double seconds);

    void setProperty(const std::string& path, const Key& value);
    /// `offset` and `velocity` turn and mirror with the target. A `lifetime` of 0 has no end.
    void spawn(const std::string& name, Vec2 offset, Vec2 velocity, double lifetime);
    void remove();
    void damage(double amount);

    void playSound(const std::string& name, double volume);
    void playTimeline(const std::string& name);
    void moveCamera(double seconds);
    void shakeCamera(double pixels, double seconds);
    /// The rule's next action waits until the player closes the dialogue.
    void showDialogue(const std::string& speaker, const std::string& text);
    void fade(Color color, double seconds);

    void changeLevel(const std::string& level, const std::string& arrival);
    void restartLevel();
    void resume();
    void newGame();
    void win();
    void lose();

private:
    std::optional<std::size_t> target() const;
    /// Disables the rule for the rest of the run.
    void stop();
    /// Disables the rule instead, and returns false, if the game is going from level to level in a
    /// loop.
    bool mayLeaveLevel();

    RuleRunner& m_rules;
    const Cast& m_cast;
    SimState& m_state;
    LevelState& m_levelState;
    const RuleAction& m_action;
    RunningRule& m_running;
};

} // namespace dabble
