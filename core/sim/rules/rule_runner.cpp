#include "core/sim/rules/rule_runner.h"

#include "core/model/math/random.h"
#include "core/sim/judging.h"
#include "core/sim/player/player_control.h"
#include "core/sim/rules/action_runner.h"
#include "core/sim/rules/trigger_sensor.h"

namespace dabble {
namespace {

/// Loop guard: a rule that fires more often than this in one step is setting itself off.
constexpr int mostFirings = 100;

/// Two rectangles overlap unless an axis of one separates them.
bool overlapFrom(const Box& a, const Box& b) {
    return Box{a.toLocal(b.centre), b.size, b.rotation - a.rotation}.bounds().overlapArea(
               {-a.size / 2, a.size / 2}) > 0;
}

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
    advanceDialogue();
    noteInteractions(m_cast, m_state);
    for (const auto& [id, due] : std::map(m_levelState.expiries))
        if (const auto index = m_cast.indexOf(id); index && due <= m_levelState.clock)
            remove(*index);
    for (const std::size_t player : m_cast.players) {
        touchRespawnPoints(player);
        enterDoors(player);
    }
    for (const std::size_t hazard : m_cast.hazards)
        applyHazard(hazard);
    for (const std::size_t index : m_cast.damageable)
        updateHealth(index);
    m_judgements = lastJudgements(m_levelState);
    updateRhythmVariables();
    testAllTriggers(TriggerMoment::Beat);
    testAllTriggers(TriggerMoment::Step);
    for (const std::size_t owner : m_cast.withRules)
        ++m_state.entities[owner].age;
    for (const std::string& name : std::exchange(m_levelState.triggers, {}))
        testAllTriggers(TriggerMoment::Timeline, name);
    do {
        for (const std::string& variable : std::exchange(m_changed, {}))
            testAllTriggers(TriggerMoment::Variable, variable);
        advanceRunningRules();
    } while (!m_changed.empty() && !transition);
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
    for (const std::size_t owner : m_cast.withRules)
        if (!m_removed.contains(owner))
            testTriggers(owner, moment, eventName);
}

void RuleRunner::testTriggers(std::size_t owner, TriggerMoment moment,
                              const std::string& eventName) {
    const std::vector<Rule>& rules = m_cast[owner].rules;
    for (std::size_t number = 0; number < rules.size(); ++number)
        if (entryOf(rules[number].when).moment == moment)
            TriggerSensor(*this, owner, number, eventName).test();
}

bool RuleRunner::isStopped(std::size_t owner, std::size_t number) const {
    return std::any_of(
        m_session.stopped.begin(), m_session.stopped.end(), [&](const StoppedRule& stopped) {
            return stopped.level == m_levelState.level && stopped.rule.number == number &&
                   (stopped.prefab.empty()
                        ? stopped.rule.entity == m_cast[owner].id
                        : m_cast.isSpawned(owner) && stopped.prefab == m_cast[owner].prefab);
        });
}

void RuleRunner::stop(const RuleId& rule) {
    const auto owner = m_cast.indexOf(rule.entity);
    if (owner && !isStopped(*owner, rule.number))
        m_session.stopped.push_back(
            {m_levelState.level, rule, m_cast.isSpawned(*owner) ? m_cast[*owner].prefab : ""});
}

void RuleRunner::fire(std::size_t owner, std::size_t number, const std::string& other) {
    const Rule& rule = m_cast[owner].rules[number];
    const RuleId id{m_cast[owner].id, number};
    // A rule that has only just fired is not yet running, so two visitors in one step both count.
    const bool running =
        std::any_of(m_levelState.runningRules.begin(), m_levelState.runningRules.end(),
                    [&](const RunningRule& runningRule) {
                        return runningRule.rule == id && runningRule.next > 0;
                    });
    if (running || m_levelState.fired.contains(id) || isStopped(owner, number) ||
        !allHold(rule.conditions, m_session.variables))
        return;
    const int count = ++m_firings[id];
    if (count > mostFirings && !uses(rule.when, "tag")) {
        stop(id);
        return;
    }
    const RandomKey key = RandomKey()
                              .with(id.entity)
                              .with("rule")
                              .with(number)
                              .with(static_cast<std::uint64_t>(m_state.tick))
                              .with(static_cast<std::uint64_t>(count));
    if (key.fraction() >= rule.probability)
        return;
    if (rule.once)
        m_levelState.fired.insert(id);
    if (!other.empty())
        m_events.marks.push_back({MarkerKind::Trigger, id.entity});
    m_levelState.runningRules.push_back(
        {id, other, rule.actions, m_cast.box(owner, m_state), m_state.entities[owner].mirrored});
}

void RuleRunner::advanceRunningRules() {
    // An action may fire more rules, which join the end of the list.
    for (std::size_t i = 0; i < m_levelState.runningRules.size() && !transition; ++i) {
        RunningRule runningRule = m_levelState.runningRules[i];
        if (const auto owner = m_cast.indexOf(runningRule.rule.entity)) {
            runningRule.place = m_cast.box(*owner, m_state);
            runningRule.mirrored = m_state.entities[*owner].mirrored !=
                                   (m_cast[*owner].sprite && m_cast[*owner].sprite->flip);
        }
        while (runningRule.next < runningRule.actions->size() && !runningRule.speaking &&
               runningRule.resumesAt <= m_levelState.clock && !transition) {
            const RuleAction& ruleAction = (*runningRule.actions)[runningRule.next];
            if (entryOf(ruleAction.kind).waitsForDialogue && m_levelState.dialogue)
                break;
            ++runningRule.next;
            ActionRunner(*this, ruleAction, runningRule).perform();
        }
        m_levelState.runningRules[i] = std::move(runningRule);
    }
    std::erase_if(m_levelState.runningRules, [this](const RunningRule& runningRule) {
        return runningRule.next == runningRule.actions->size() && !runningRule.speaking &&
               runningRule.resumesAt <= m_levelState.clock;
    });
}

void RuleRunner::setVariable(const std::string& name, double value) {
    value = std::clamp(value, -1e15, 1e15);
    if (!name.empty() && std::exchange(m_session.variables[name], value) != value)
        m_changed.insert(name);
}

void RuleRunner::remove(std::size_t index) {
    RuntimeOverrides& overrides = m_levelState.overrides;
    std::vector<std::size_t> hierarchy = m_cast.hierarchy().descendantsOf(index);
    hierarchy.push_back(index);
    for (const std::size_t member : hierarchy) {
        const std::string& id = m_cast[member].id;
        m_removed.insert(member);
        if (!m_cast.isSpawned(member))
            overrides.removed.insert(id);
        std::erase_if(overrides.spawned,
                      [&](const Shared<Entity>& entity) { return entity->id == id; });
        std::erase_if(overrides.assigned,
                      [&](const auto& entry) { return entry.first.first == id; });
        std::erase_if(m_levelState.overlaps,
                      [&](const auto& entry) { return entry.first.entity == id; });
        std::erase_if(m_levelState.fired, [&](const RuleId& rule) { return rule.entity == id; });
        m_levelState.expiries.erase(id);
    }
    altered = true;
}

bool RuleRunner::isGone(std::size_t index) const {
    return m_removed.contains(index) || m_state.entities[index].isDead();
}

bool RuleRunner::overlap(std::size_t a, std::size_t b, double inset) const {
    Box first = m_cast.box(a, m_state);
    first.size = {std::max(first.size.x - 2 * inset, 0.01),
                  std::max(first.size.y - 2 * inset, 0.01)};
    const Box second = m_cast.box(b, m_state);
    return overlapFrom(first, second) && overlapFrom(second, first);
}

} // namespace dabble
