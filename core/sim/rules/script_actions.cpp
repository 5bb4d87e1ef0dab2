#include "core/sim/rules/script_actions.h"

namespace dabble {

bool ScriptActions::setVariable(std::optional<std::size_t> entity, std::string_view name,
                                const VariableValue& value) const {
    return entity ? m_rules.setEntityVariable(*entity, name, value)
                  : m_rules.setProjectVariable(name, value);
}

std::string ScriptActions::perform(const RuleAction& action, ActionRunner::Given given) const {
    constexpr std::size_t mostWaiting = 10'000;
    if (m_call.skipsActions || m_rules.transition)
        return {};
    const Cast& cast = m_rules.m_cast;
    const std::size_t self = m_call.entity;
    RunningRule running{.rule = {cast.idOf(self), firstScriptRule + m_call.number * rulesPerScript},
                        .prefab = cast.isSpawned(self) ? cast.prefabOf(self) : "",
                        .other = std::string(m_call.other),
                        .slot = self};
    LevelState& level = m_rules.m_levelState;
    // A script cannot wait, so its speech goes into the queue as a rule of its own.
    if (entryOf(action.kind).waitsForDialogue) {
        if (level.runningRules.size() >= mostWaiting)
            throw LuaError{.message = "too much dialogue is waiting"};
        running.actions = Shared(std::vector{action});
        level.runningRules.push_back(std::move(running));
        return {};
    }
    if (given.target == self && uses(action.kind, "prefab"))
        given.target.reset(); // It spawns as a rule of its own would.
    ActionRunner(m_rules, running, given).perform(action);
    std::set<RuleOrigin>& stopped = m_rules.m_session.stopped;
    if (!stopped.empty() && stopped.erase(m_rules.originOf(running.rule, running.prefab)) > 0)
        throw LuaError{.message = "it is stuck in a loop of spawns, messages or changes of level"};
    return std::move(running.spawned);
}

bool ScriptActions::startTimer(double seconds, const std::string& function) const {
    constexpr std::size_t mostTimers = 100;
    std::vector<ScriptTimer>& timers =
        m_rules.m_state.memories.of(m_call.entity).scripts[m_call.number].timers;
    const auto isSame = [&](const ScriptTimer& timer) { return timer.function == function; };
    if (m_call.skipsActions && std::any_of(timers.begin(), timers.end(), isSame))
        return true;
    if (timers.size() >= mostTimers)
        return false;
    const std::int64_t dueAt =
        m_rules.m_levelState.clock + std::max<std::int64_t>(1, ticksIn(seconds));
    timers.insert(
        std::partition_point(timers.begin(), timers.end(),
                             [&](const ScriptTimer& timer) { return timer.dueAt <= dueAt; }),
        {dueAt, function});
    return true;
}

void ScriptActions::print(RuleRunner& rules, std::string line) {
    constexpr std::size_t mostLines = 100;
    constexpr std::size_t longestKept = 300;
    std::replace_if(
        line.begin(), line.end(),
        [](char letter) { return static_cast<unsigned char>(letter) < ' '; }, ' ');
    if (rules.m_events.printed.size() == mostLines)
        return;
    std::vector<std::string>& kept = rules.m_levelState.printed;
    if (kept.size() == mostLines)
        kept.erase(kept.begin());
    kept.push_back(line.substr(0, longestKept));
    rules.m_events.printed.push_back(std::move(line));
}

} // namespace dabble
