#pragma once

#include "core/sim/rules/action_runner.h"
#include "core/sim/rules/steering.h"

namespace dabble {

/// What one call of a script can do to the game.
class ScriptActions {
public:
    ScriptActions(const GameView& game, const ScriptCall& call)
        : m_rules(*game.rules), m_call(call) {}

    Steering steering() const { return Steering(m_rules); }
    /// With no `entity`, the variable is the project's. Returns false if there is no room.
    bool setVariable(std::optional<std::size_t> entity, std::string_view name,
                     const VariableValue& value) const;
    /// Returns the id of what the action has spawned, if anything. Throws `LuaError`.
    std::string perform(const RuleAction& action, ActionRunner::Given given) const;
    /// Returns false if there is no room.
    bool startTimer(double seconds, const std::string& function) const;

    static void print(RuleRunner& rules, std::string line);

private:
    RuleRunner& m_rules;
    const ScriptCall& m_call;
};

} // namespace dabble
