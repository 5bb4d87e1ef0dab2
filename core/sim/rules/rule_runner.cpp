#include "core/sim/rules/rule_runner.h"

#include "core/sim/judging.h"
#include "core/sim/player/player_control.h"
#include "core/sim/rules/steering.h"
#include "core/sim/rules/trigger_sensor.h"

namespace dabble {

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
    m_machine.startStep();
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
    m_scripts.prepare();
    grabWithPointer();
    testAllTriggers(TriggerMoment::Beat, {});
    testAllTriggers(TriggerMoment::Step, {});
    for (const std::size_t hazard : m_crashed)
        kill(hazard, DeathCause::Hazard);
    for (const std::size_t owner : m_cast.withRules)
        ++m_state.entities[owner].age;
    for (const std::string& name : std::exchange(m_levelState.triggers, {}))
        testAllTriggers(TriggerMoment::Timeline, {name, {}});
    m_scripts.tick();
    carryOut();
    Steering(*this).advanceTweens();
    promptPlayers();
    keepRunningRules();

    constexpr std::size_t mostLogged = 256;
    if (m_levelState.clock % ticksPerSecond == 0 && m_levelState.log.size() > mostLogged)
        std::erase_if(m_levelState.log, [this](const auto& entry) {
            return std::max(entry.second.firedAt, entry.second.refusedAt) <
                   m_levelState.clock - ticksIn(10);
        });
}

void RuleRunner::carryOut() {
    do {
        for (const std::string& variable : std::exchange(m_changed, {}))
            testAllTriggers(TriggerMoment::Variable, {variable, {}});
        for (const auto& [owner, variable] : std::exchange(m_changedOwn, {}))
            if (!m_state.entities[owner].removed)
                testRules(owner, TriggerMoment::Variable, {variable, {}});
        for (const auto& [occasion, receiver] : std::exchange(m_messages, {})) {
            if (!receiver)
                testAllTriggers(TriggerMoment::Message, occasion);
            else if (!m_state.entities[*receiver].removed)
                testTriggers(*receiver, TriggerMoment::Message, occasion);
        }
        advanceRunningRules();
        m_scripts.callHandlers();
    } while (!transition && (!m_changed.empty() || !m_changedOwn.empty() || !m_messages.empty() ||
                             m_scripts.hasActed()));
}

void RuleRunner::grabWithPointer() {
    const PointerState& pointer = m_state.pointer;
    if (pointer.pressed || (!pointer.isDown() && !pointer.released))
        m_levelState.dragged.clear();
    if (!pointer.pressed || m_levelState.dialogue)
        return;
    const Vec2 place =
        m_state.taps.clicks.empty() ? pointer.now.position : m_state.taps.clicks.back();
    for (const std::size_t index : m_cast.backToFront) {
        const std::vector<Rule>& rules = m_cast.componentsOf(index).rules;
        if (m_cast.box(index, m_state).contains(place) &&
            (m_scripts.canBeDragged(index) ||
             std::any_of(rules.begin(), rules.end(), [](const Rule& rule) {
                 return entryOf(rule.when).drags && rule.enabled;
             })))
            m_levelState.dragged = m_cast.idOf(index);
    }
}

void RuleRunner::promptPlayers() {
    for (const std::size_t player : m_cast.players) {
        const Bounds body = m_cast.box(player, m_state).bounds();
        const auto isAt = [&](std::size_t owner) {
            return m_cast.box(owner, m_state).bounds().overlapArea(body) > 0;
        };
        const Cast::Indices scripted = m_scripts.prompting();
        bool usable = std::any_of(scripted.begin(), scripted.end(), isAt);
        for (const std::size_t owner : m_cast.prompting) {
            const std::vector<Rule>& rules = m_cast.componentsOf(owner).rules;
            for (std::size_t i = 0; !usable && i < rules.size() && isAt(owner); ++i)
                usable =
                    entryOf(rules[i].when).showsPrompt && isEnabled(owner, i) &&
                    !m_levelState.fired.contains({m_cast.idOf(owner), i}) &&
                    testConditions(owner, i, rules[i].conditions,
                                   std::string(m_cast.idOf(player))) == rules[i].conditions.size();
        }
        m_state.entities[player].player.prompted = usable;
    }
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
        setProjectVariable(rhythm.scoreVariable,
                           valueOf(m_session.variables, rhythm.scoreVariable) + judgement.points);
        setProjectVariable(rhythm.comboVariable, state.combo);
    }
    if (const auto measured = measuredLatency(state); measured && rhythm.calibrates)
        setProjectVariable(rhythm.latencyVariable, std::round(*measured * 1000));
}

void RuleRunner::testAllTriggers(TriggerMoment moment, const Occasion& occasion) {
    m_cast.forEach(m_cast.listeners(moment, occasion.name), m_state, [&](std::size_t owner) {
        if (!m_state.entities[owner].removed)
            testRules(owner, moment, occasion);
    });
    m_scripts.testAll(moment, occasion.name, occasion.sender);
}

void RuleRunner::testTriggers(std::size_t owner, TriggerMoment moment, const Occasion& occasion) {
    testRules(owner, moment, occasion);
    m_scripts.test(owner, moment, occasion.name, occasion.sender);
}

void RuleRunner::testRules(std::size_t owner, TriggerMoment moment, const Occasion& occasion) {
    const std::vector<Rule>& rules = m_cast.componentsOf(owner).rules;
    for (std::size_t number = 0; number < rules.size(); ++number)
        if (const TriggerType& trigger = entryOf(rules[number].when);
            trigger.moment == moment &&
            (!trigger.listensTo || rules[number].*trigger.listensTo == occasion.name))
            TriggerSensor(*this, owner, number, occasion.name, occasion.sender).test(rules[number]);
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
