#pragma once

#include "core/sim/scripts/script_machine.h"

namespace dabble {

/// Works out the variables, conditions, formulas and targets of one rule. It changes nothing. Each
/// function throws `LuaError` if Lua fails, or gives the wrong kind of value.
class Evaluator {
public:
    Evaluator(ScriptMachine& machine, const GameView& game, const Scope& scope)
        : m_machine(machine), m_game(game), m_scope(scope) {}

    const Scope& scope() const { return m_scope; }

    bool holds(const Comparison& condition) const;
    /// How many conditions hold before the first that does not.
    std::size_t countHolding(const std::vector<Comparison>& conditions) const;
    /// Any value that a variable can hold. `nil` is no entity.
    VariableValue value(const Formula& formula) const;
    /// The nearest number that `hints` allow. True and false count as 1 and 0.
    double number(const Formula& formula, const Hints& hints) const;
    /// None if the target is missing.
    std::optional<std::size_t> entity(const std::string& target) const;
    std::optional<Vec2> place(const std::string& target) const;

private:
    ScriptMachine& m_machine;
    const GameView& m_game;
    Scope m_scope;
};

} // namespace dabble
