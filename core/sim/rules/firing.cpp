// Deciding whether a rule whose trigger has come fires, and noting why not.

#include "core/model/math/random.h"
#include "core/sim/rules/evaluator.h"
#include "core/sim/rules/rule_runner.h"

namespace dabble {
namespace {

/// Loop guard: a rule that fires more often than this in one step is setting itself off.
constexpr int mostFirings = 100;
/// The same for all the laps and messages of one step.
constexpr std::size_t mostWork = 200'000;

} // namespace

RuleOrigin RuleRunner::originOf(const RuleId& rule, const std::string& prefab) const {
    return {m_levelState.level, prefab.empty() ? rule.entity : "", prefab, rule.number};
}

RuleOrigin RuleRunner::originOf(std::size_t owner, std::size_t number) const {
    return originOf({m_cast.idOf(owner), number},
                    m_cast.isSpawned(owner) ? m_cast.prefabOf(owner) : "");
}

bool RuleRunner::spend(std::size_t work) {
    m_work += work;
    if (m_work <= mostWork)
        return true;
    m_work = mostWork / 2; // What follows the stuck rule must still have its turn.
    return false;
}

void RuleRunner::report(const LuaError& error, const RuleOrigin& rule) {
    constexpr std::size_t mostFailures = 100;
    if (m_session.failures.size() < mostFailures)
        m_session.failures.try_emplace(
            {error.script, error.line, error.script.empty() ? rule : RuleOrigin()}, error.message);
    if (error.isOverBudget && rule != RuleOrigin())
        m_session.stopped.insert(rule);
}

RuleLog& RuleRunner::logOf(std::size_t owner, std::size_t number) {
    return m_levelState.log[{m_cast.ruleOwnerOf(owner), number}];
}

void RuleRunner::refuse(std::size_t owner, std::size_t number, Refusal refusal) {
    RuleLog& log = logOf(owner, number);
    log.refusedAt = m_levelState.clock;
    log.refusal = refusal;
}

bool RuleRunner::isEnabled(std::size_t owner, std::size_t number) const {
    if (changes.edited.contains(owner)) {
        const auto& assigned = m_levelState.overrides.assigned;
        const auto found =
            assigned.find({m_cast.idOf(owner), "rules." + std::to_string(number) + ".enabled"});
        if (found != assigned.end() && !found->second.value.empty())
            return found->second.value[0] >= 0.5;
    }
    return m_cast.componentsOf(owner).rules[number].enabled;
}

std::optional<std::size_t> RuleRunner::testConditions(std::size_t owner, std::size_t number,
                                                      const std::vector<Comparison>& conditions,
                                                      const std::string& other) {
    if (!m_session.stopped.empty() && m_session.stopped.contains(originOf(owner, number)))
        return std::nullopt;
    try {
        return Evaluator(m_machine, m_game, {.self = owner, .other = other})
            .countHolding(conditions);
    } catch (const LuaError& error) {
        report(error, originOf(owner, number));
        return std::nullopt;
    }
}

bool RuleRunner::meetsConditions(std::size_t owner, std::size_t number, const std::string& other) {
    const std::vector<Comparison>& conditions = m_cast.componentsOf(owner).rules[number].conditions;
    const auto holding = conditions.empty() ? 0 : testConditions(owner, number, conditions, other);
    if (holding == conditions.size())
        return true;
    refuse(owner, number, holding ? Refusal::Condition : Refusal::Failure);
    logOf(owner, number).condition = holding.value_or(0);
    return false;
}

void RuleRunner::fire(std::size_t owner, std::size_t number, const std::string& other, bool isDue) {
    const Rule& rule = m_cast.componentsOf(owner).rules[number];
    const RuleId id{m_cast.idOf(owner), number};
    const std::string prefab = m_cast.isSpawned(owner) ? m_cast.prefabOf(owner) : "";
    if (!isEnabled(owner, number))
        return refuse(owner, number, Refusal::Off);
    // A rule that has only just fired is not yet busy, so two visitors in one step both count.
    if (m_levelState.busy.contains(id))
        return refuse(owner, number, Refusal::Busy);
    if (m_levelState.fired.contains(id))
        return refuse(owner, number, Refusal::Once);
    if (!m_session.stopped.empty() && m_session.stopped.contains(originOf(id, prefab)))
        return refuse(owner, number, Refusal::Stopped);
    if (!isDue && !meetsConditions(owner, number, other))
        return;
    const int count = ++m_firings[{owner, number}];
    if (entryOf(rule.when).moment == TriggerMoment::Message
            ? !spend(1)
            : count > mostFirings && !uses(rule.when, "tag")) {
        m_session.stopped.insert(originOf(id, prefab));
        return;
    }
    if (rule.probability < 1 && RandomKey()
                                        .with(id.entity)
                                        .with("rule")
                                        .with(number)
                                        .with(static_cast<std::uint64_t>(m_state.tick))
                                        .with(static_cast<std::uint64_t>(count))
                                        .fraction() >= rule.probability)
        return refuse(owner, number, Refusal::Chance);
    if (rule.once)
        m_levelState.fired.insert(id);
    if (!other.empty() && entryOf(rule.when).moment != TriggerMoment::Message)
        m_events.marks.push_back({MarkerKind::Trigger, id.entity});
    logOf(owner, number).firedAt = m_levelState.clock;
    m_levelState.runningRules.push_back(
        {.rule = id, .prefab = prefab, .other = other, .slot = owner});
}

} // namespace dabble
