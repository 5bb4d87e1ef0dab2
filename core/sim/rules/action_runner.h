#pragma once

#include "core/sim/rules/evaluator.h"
#include "core/sim/rules/rule_runner.h"

namespace dabble {

/// Carries out one action of a running rule. Its public functions are what the effects in
/// `rule_actions.h` are written with. Those that take no entity act on the action's target, and do
/// nothing if that is missing.
class ActionRunner {
public:
    /// What a script has given in place of the names in an action.
    struct Given {
        std::optional<std::size_t> target{};
        std::optional<std::size_t> receiver{};
        std::optional<Vec2> goal{};
    };

    ActionRunner(RuleRunner& rules, RunningRule& running, const Given& given);

    /// Throws `LuaError`.
    void perform(const RuleAction& action);

    SessionState& session() { return m_state.session; }
    double variable(const std::string& name) const;
    /// The action's amount, with a variable added if one is named.
    VariableValue amountPlus(const std::string& name) const;
    void setVariable(const std::string& name, const VariableValue& value);
    /// Delays the rule's next action.
    void wait(double seconds);

    void setProperty(const std::string& path, const Key& value);
    /// `offset` and `velocity` turn and mirror with the target. A `lifetime` of 0 has no end.
    void spawn(const std::string& name, Vec2 offset, Vec2 velocity, double lifetime);
    /// 0 is all of the target's weapons.
    void fire(double weapon);
    void playMotion(MotionKind motion);
    void giveBreath(double seconds);
    void remove();
    void damage(double amount);

    void setPosition(Vec2 position);
    void setVelocity(Vec2 velocity);
    void push(Vec2 change);
    void moveTowards(double speed);
    void aim();
    void tween(const std::string& path, Key to, double seconds, Easing easing);
    void playSequence(const std::string& name, bool stays);
    void burst(double count, double emitter);
    void setTile(Vec2 place, double tile, const std::string& layer, const std::string& tileset);

    // In these two, joint 0 is all of the target's.
    void cutJoint(double joint) { setJoints(joint, "enabled", 0); }
    void driveMotor(double joint, double throttle);

    void sendMessage(const std::string& message);
    void switchRule(const std::string& label, Switching switching);
    // These four choose which of the action's inner actions come next.
    void branch(const std::vector<Comparison>& conditions);
    void repeat(double times);
    void pickOne();
    void forEach(const std::string& tag);

    void playSound(const std::string& name, double volume);
    void playTimeline(const std::string& name);
    void moveCamera(double seconds);
    void shakeCamera(double pixels, double seconds);
    void zoom(double factor, double seconds);
    /// The rule's next action waits until the player closes the dialogue.
    void showDialogue();
    void ask();
    void fade(Color color, double seconds);

    void changeLevel(const std::string& level, const std::string& arrival);
    void restartLevel();
    void resume();
    void newGame();
    void saveGame() { m_rules.m_saves = true; }
    void continueGame();
    void win();
    void lose();

private:
    /// A copy of the action with numbers in the place of its Lua. None if it has no Lua.
    std::optional<RuleAction> workedOut(const RuleAction& action);
    std::optional<std::size_t> target() const;
    std::optional<Vec2> goal() const;
    void setJoints(double joint, const char* key, double value);
    void enterBlock(RunningBlock block);
    /// Disables the rule for the rest of the run.
    void stop();
    /// Disables the rule instead, and returns false, if the game is going from level to level in a
    /// loop.
    bool mayLeaveLevel();

    RuleRunner& m_rules;
    const Cast& m_cast;
    SimState& m_state;
    LevelState& m_levelState;
    RunningRule& m_running;
    Given m_given;
    Evaluator m_evaluator;
    const RuleAction* m_action = nullptr;
    VariableValue m_amount;
};

} // namespace dabble
