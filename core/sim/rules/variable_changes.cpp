// Setting variables, and noting which triggers must then be tested.

#include "core/sim/rules/rule_runner.h"

namespace dabble {
namespace {

constexpr double largestNumber = 1e15;

VariableValue storable(VariableValue value) {
    value.number = std::clamp(value.number, -largestNumber, largestNumber);
    return value;
}

} // namespace

bool RuleRunner::setProjectVariable(std::string_view name, const VariableValue& value) {
    if (name.empty())
        return true;
    Variables& variables = m_session.variables;
    auto found = variables.find(name);
    if (found == variables.end() &&
        variables.size() >= maxVariables + m_cast.project().settings.variables.size())
        return false;
    if (found == variables.end())
        found = variables.emplace(name, VariableValue()).first;
    if (const VariableValue kept = storable(value); std::exchange(found->second, kept) != kept)
        m_changed.insert(found->first);
    return true;
}

bool RuleRunner::setEntityVariable(std::size_t entity, std::string_view name,
                                   const VariableValue& value) {
    const Entity& components = m_cast.componentsOf(entity);
    if (std::abs(value.number) > largestNumber)
        return setEntityVariable(entity, name, storable(value));
    const bool isChange =
        (!components.rules.empty() || components.player) &&
        variableOf(m_cast, m_state, entity, name).value_or(VariableValue()) != value;
    if (!m_state.memories.set(entity, name, value))
        return false;
    if (isChange && !components.rules.empty())
        m_changedOwn.emplace(entity, "self." + std::string(name));
    if (isChange && components.player)
        m_changed.insert("player." + std::string(name));
    return true;
}

void RuleRunner::setVariable(const Scope& scope, const std::string& name,
                             const VariableValue& value) {
    const VariableName split = splitVariable(m_cast.project().settings, name);
    if (split.owner.empty())
        setProjectVariable(name, value);
    else if (const auto owner = m_game.entityCalled(split.owner, scope))
        setEntityVariable(*owner, split.name, value);
}

} // namespace dabble
