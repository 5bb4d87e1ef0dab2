#include "core/sim/rules/rule_runner.h"

#include "core/model/math/random.h"
#include "core/sim/judging.h"
#include "core/sim/player/player_control.h"
#include "core/sim/rules/action_runner.h"
#include "core/sim/rules/muzzle.h"
#include "core/sim/rules/trigger_sensor.h"

namespace dabble {
namespace {

/// Loop guard: a rule that fires more often than this in one step is setting itself off.
constexpr int mostFirings = 100;

} // namespace

Variables startingVariables(const Settings& settings, const Variables& before) {
    Variables variables;
    for (const Variable& variable : settings.variables)
        variables[variable.name] = variable.saved && before.contains(variable.name)
                                       ? before.at(variable.name)
                                       : variable.start;
    return variables;
}

void RuleRunner::run() {
    const bool busy = m_levelState.dialogue || m_levelState.over;
    m_state.controls = busy ? Input() : m_state.input;
    if (m_state.pressed.holds(Action::Pause))
        requestTransition(
            {m_state.paused.empty() ? LevelTransition::Way::Pause : LevelTransition::Way::Resume,
             m_cast.project().settings.pauseLevel});
    if (transition || m_levelState.over) {
        if (m_levelState.over && m_state.pressed.holds(Action::Jump))
            requestTransition({LevelTransition::Way::NewGame});
        return;
    }
    m_changed = std::exchange(m_levelState.host.changedVariables, {});
    advanceDialogue();
    noteInteractions(m_cast, m_state);
    expire();
    for (const std::size_t player : m_cast.players) {
        touchRespawnPoints(player);
        enterDoors(player);
    }
    m_cast.forEach(m_cast.hazards, m_state, [this](std::size_t hazard) { applyHazard(hazard); });
    dropFallen();
    for (const std::size_t index : m_cast.damageable)
        updateHealth(index);
    if (!m_crashed.empty() || !changes.displaced.empty())
        m_overlaps.forgetPlaces();
    m_judgements = lastJudgements(m_levelState);
    updateRhythmVariables();
    testAllTriggers(TriggerMoment::Beat);
    testAllTriggers(TriggerMoment::Step);
    for (const std::size_t hazard : m_crashed)
        kill(hazard, DeathCause::Hazard);
    for (const std::size_t owner : m_cast.withRules)
        ++m_state.entities[owner].age;
    for (const std::string& name : std::exchange(m_levelState.triggers, {}))
        testAllTriggers(TriggerMoment::Timeline, name);
    do {
        for (const std::string& variable : std::exchange(m_changed, {}))
            testAllTriggers(TriggerMoment::Variable, variable);
        advanceRunningRules();
    } while (!m_changed.empty() && !transition);
    locateOrphans();
}

void RuleRunner::locateOrphans() {
    std::set<std::string_view> gone;
    for (const std::size_t index : changes.removed)
        if (!m_levelState.runningRules.empty() && !m_cast.componentsOf(index).rules.empty())
            gone.insert(m_cast.idOf(index));
    for (std::size_t i = 0; !gone.empty() && i < m_levelState.runningRules.size(); ++i)
        if (gone.contains(m_levelState.runningRules[i].rule.entity))
            locate(m_levelState.runningRules[i]);
}

void RuleRunner::advanceDialogue() {
    if (!m_levelState.dialogue)
        return;
    Dialogue& dialogue = *m_levelState.dialogue;
    const auto all = static_cast<double>(dialogue.text.size());
    const bool pressed = m_state.pressed.holds(Action::Jump);
    if (pressed && dialogue.letters >= all) {
        m_levelState.dialogue.reset();
        for (RunningRule& runningRule : m_levelState.runningRules)
            runningRule.speaking = false;
        return;
    }
    dialogue.letters =
        pressed ? all
                : std::min(all, dialogue.letters +
                                    m_cast.project().settings.dialogueSpeed * secondsPerTick);
}

void RuleRunner::updateRhythmVariables() {
    const auto judge = rhythmEntityOf(m_cast);
    if (!judge)
        return;
    const Rhythm& rhythm = *m_cast[*judge].rhythm;
    const RhythmState& state = m_levelState.beat.rhythm;
    for (const Judgement& judgement : m_judgements) {
        setVariable(rhythm.scoreVariable,
                    valueOf(m_session.variables, rhythm.scoreVariable) + judgement.points);
        setVariable(rhythm.comboVariable, state.combo);
    }
    if (const auto measured = measuredLatency(state); measured && rhythm.calibrates)
        setVariable(rhythm.latencyVariable, std::round(*measured * 1000));
}

void RuleRunner::testAllTriggers(TriggerMoment moment, const std::string& eventName) {
    m_cast.forEach(m_cast.listeners(moment, eventName), m_state, [&](std::size_t owner) {
        if (!m_state.entities[owner].removed)
            testTriggers(owner, moment, eventName);
    });
}

void RuleRunner::testTriggers(std::size_t owner, TriggerMoment moment,
                              const std::string& eventName) {
    const std::vector<Rule>& rules = m_cast.componentsOf(owner).rules;
    for (std::size_t number = 0; number < rules.size(); ++number)
        if (const TriggerType& trigger = entryOf(rules[number].when);
            trigger.moment == moment &&
            (!trigger.listensTo || rules[number].*trigger.listensTo == eventName))
            TriggerSensor(*this, owner, number).test();
}

RuleOrigin RuleRunner::originOf(const RuleId& rule, const std::string& prefab) const {
    return {m_levelState.level, prefab.empty() ? rule.entity : "", prefab, rule.number};
}

void RuleRunner::fire(std::size_t owner, std::size_t number, const std::string& other) {
    const Rule& rule = m_cast.componentsOf(owner).rules[number];
    const RuleId id{m_cast.idOf(owner), number};
    const std::string prefab = m_cast.isSpawned(owner) ? m_cast.prefabOf(owner) : "";
    // A rule that has only just fired is not yet busy, so two visitors in one step both count.
    if (m_levelState.busy.contains(id) || m_levelState.fired.contains(id) ||
        (!m_session.stopped.empty() && m_session.stopped.contains(originOf(id, prefab))) ||
        !allHold(rule.conditions, m_session.variables))
        return;
    const int count = ++m_firings[{owner, number}];
    if (count > mostFirings && !uses(rule.when, "tag")) {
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
        return;
    if (rule.once)
        m_levelState.fired.insert(id);
    if (!other.empty())
        m_events.marks.push_back({MarkerKind::Trigger, id.entity});
    m_levelState.runningRules.push_back({id, prefab, other, rule.actions, owner});
}

void RuleRunner::locate(RunningRule& running) const {
    const auto owner = m_cast.indexOf(running.rule.entity, running.slot);
    if (!owner)
        return;
    running.muzzle = muzzleOf(m_cast, m_state, *owner);
    if (const auto& look = m_cast.componentsOf(*owner).sprite; look && look->flip) {
        running.muzzle.mirrored = !running.muzzle.mirrored;
        running.muzzle.aim = 2 * running.muzzle.rotation - running.muzzle.aim;
    }
}

void RuleRunner::advance(RunningRule& running) {
    locate(running);
    while (running.next < running.actions->size() && !running.speaking &&
           running.resumesAt <= m_levelState.clock && !transition) {
        const RuleAction& ruleAction = (*running.actions)[running.next];
        if (entryOf(ruleAction.kind).waitsForDialogue && m_levelState.dialogue)
            break;
        ++running.next;
        ActionRunner(*this, ruleAction, running).perform();
    }
}

void RuleRunner::advanceRunningRules() {
    std::vector<RunningRule>& all = m_levelState.runningRules;
    const auto waits = [this](const RunningRule& running) {
        return running.speaking || running.resumesAt > m_levelState.clock;
    };
    // An action may fire more rules, which join the end of the list.
    for (std::size_t i = 0; i < all.size() && !transition; ++i) {
        if (waits(all[i]))
            continue;
        RunningRule running = std::move(all[i]);
        const bool wasBusy = running.next > 0;
        advance(running);
        if (!wasBusy && running.next > 0)
            m_levelState.busy.insert(running.rule);
        all[i] = std::move(running);
    }
    std::erase_if(all, [&](const RunningRule& running) {
        const bool isOver = !waits(running) && running.next == running.actions->size();
        if (isOver && running.next > 0)
            m_levelState.busy.erase(m_levelState.busy.find(running.rule));
        return isOver;
    });
}

void RuleRunner::setVariable(const std::string& name, double value) {
    value = std::clamp(value, -1e15, 1e15);
    if (!name.empty() && std::exchange(m_session.variables[name], value) != value)
        m_changed.insert(name);
}

bool RuleRunner::isGone(std::size_t index) const {
    const EntityState& body = m_state.entities[index];
    return body.removed || (m_cast.componentsOf(index).player && body.isDead());
}

std::span<const Impact> impactsOn(const SimState& state, std::size_t entity) {
    const auto [first, last] =
        std::equal_range(state.impacts.begin(), state.impacts.end(),
                         Impact{static_cast<std::uint32_t>(entity), 0, {}},
                         [](const Impact& a, const Impact& b) { return a.entity < b.entity; });
    return std::span(state.impacts)
        .subspan(static_cast<std::size_t>(first - state.impacts.begin()),
                 static_cast<std::size_t>(last - first));
}

} // namespace dabble
