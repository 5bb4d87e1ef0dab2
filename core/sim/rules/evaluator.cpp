#include "core/sim/rules/evaluator.h"

namespace dabble {
namespace {

[[noreturn]] void refuseResult(const std::string& lua, const LuaResult& result,
                               const char* wanted) {
    throw LuaError{.message =
                       lua.substr(0, 200) + " gives " + result.description() + ", not " + wanted};
}

} // namespace

bool Evaluator::holds(const Comparison& condition) const {
    if (!condition.expression.empty())
        return m_machine.evaluate(m_game, m_scope, condition.expression).isTrue;
    const auto numberOf = [this](const std::string& name) {
        return name.empty() ? 0 : m_game.variable(name, m_scope).value_or(VariableValue()).number;
    };
    return compares(numberOf(condition.variable), condition.is,
                    condition.value + numberOf(condition.plus));
}

std::size_t Evaluator::countHolding(const std::vector<Comparison>& conditions) const {
    std::size_t count = 0;
    while (count < conditions.size() && holds(conditions[count]))
        ++count;
    return count;
}

VariableValue Evaluator::value(const Formula& formula) const {
    if (formula.lua.empty())
        return formula.number;
    const LuaResult result = m_machine.evaluate(m_game, m_scope, formula.lua);
    if (!result.value && result.isTrue)
        refuseResult(formula.lua, result, "a value that a variable can hold");
    return result.value.value_or(VariableValue::ofEntity({}));
}

double Evaluator::number(const Formula& formula, const Hints& hints) const {
    if (formula.lua.empty())
        return formula.number;
    const LuaResult result = m_machine.evaluate(m_game, m_scope, formula.lua);
    if (!result.value ||
        (result.value->kind != VariableKind::Number && result.value->kind != VariableKind::Flag))
        refuseResult(formula.lua, result, "a number");
    const double number = std::clamp(result.value->number, hints.min, hints.max);
    return hints.whole ? std::round(number) : number;
}

std::optional<std::size_t> Evaluator::entity(const std::string& target) const {
    if (target == theOther || target == theSpawned)
        return m_game.entityCalled(std::string_view(target).substr(1), m_scope);
    if (!target.starts_with(formulaMark))
        return m_game.cast.linked(m_scope.self, target);
    // An id may begin with the mark too.
    if (const auto named = m_game.cast.indexOf(target))
        return named;
    const LuaResult result = m_machine.evaluate(m_game, m_scope, target.substr(1));
    if (!result.entity && result.isTrue)
        refuseResult(target.substr(1), result, "an entity");
    return result.entity;
}

std::optional<Vec2> Evaluator::place(const std::string& target) const {
    if (target == thePointer)
        return m_game.state.pointer.now.position;
    if (!target.starts_with(formulaMark)) {
        const auto index = entity(target);
        return index ? std::optional(m_game.state.entities[*index].position) : std::nullopt;
    }
    const LuaResult result = m_machine.evaluate(m_game, m_scope, target.substr(1));
    if (!result.place && result.isTrue)
        refuseResult(target.substr(1), result, "a place");
    return result.place;
}

} // namespace dabble
