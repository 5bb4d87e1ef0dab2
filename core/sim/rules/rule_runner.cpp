#include "core/sim/rules/rule_runner.h"

#include "core/sim/judging.h"
#include "core/sim/player/player_control.h"
#include "core/sim/rules/evaluator.h"
#include "core/sim/rules/steering.h"
#include "core/sim/rules/trigger_sensor.h"
#include "core/sim/rules/weapons.h"
#include "core/sim/screens/gauges.h"
#include "core/sim/screens/menu_runner.h"
#include "core/sim/screens/menus.h"
#include "core/sim/screens/placing.h"
#include "core/sim/screens/player_data.h"
#include "core/sim/screens/saved_games.h"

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
    const auto keyUse = [this] {
        return std::tuple(awaitsJump(m_cast, m_state), m_levelState.menus.opened.size(),
                          m_levelState.menus.keyTicks > 0);
    };
    const auto before = keyUse();
    m_machine.startStep();
    m_changed = std::exchange(m_levelState.host.changedVariables, {});
    if (takeInput())
        play();
    else
        m_levelState.host.changedVariables = m_changed;
    if (m_saves)
        saveGame(m_cast, m_state);
    m_events.rebound = m_events.rebound || before != keyUse();
}

bool RuleRunner::takeInput() {
    const bool isBusy = awaitsJump(m_cast, m_state);
    MenuState& menus = m_levelState.menus;
    m_state.controls = isBusy ? Input() : m_state.input;
    menus.hasPointer =
        isBusy || (menus.hasPointer && (m_state.pointer.isDown() || m_state.pointer.released) &&
                   !m_state.pointer.pressed);
    if (m_levelState.over) {
        if (m_state.pressed.holds(Action::Jump) || isClicked(m_state))
            requestTransition({LevelTransition::Way::NewGame});
        return false;
    }
    const bool goesBack = !m_levelState.dialogue && MenuRunner(*this).run();
    const bool isAtRest = m_cast.players.empty() && m_cast.project().isScreen(m_levelState.level);
    if (m_state.pressed.holds(Action::Pause) && !goesBack && (!m_state.paused.empty() || !isAtRest))
        requestTransition(
            {m_state.paused.empty() ? LevelTransition::Way::Pause : LevelTransition::Way::Resume,
             m_cast.project().settings.pauseLevel});
    if (!transition)
        advanceDialogue();
    return !transition;
}

void RuleRunner::play() {
    noteInteractions(m_cast, m_state);
    expire();
    breakJoints();
    placeCrusts();
    bool atCheckpoint = false;
    for (const std::size_t player : m_cast.players) {
        atCheckpoint = touchRespawnPoints(player) || atCheckpoint;
        enterDoors(player);
        crossEdge(player);
        touchHazardTiles(player);
    }
    m_saves = !std::exchange(m_levelState.atCheckpoint, atCheckpoint) && atCheckpoint &&
              m_cast.project().settings.autosaves;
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
    if (!transition)
        Weapons(*this).update();
    if (!m_changed.empty() || !m_changedOwn.empty())
        carryOut();
    Steering(*this).advanceTweens();
    promptPlayers();
    readGauges();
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
    if (pointer.pressed || (!pointer.drags && !pointer.drops))
        m_levelState.dragged.clear();
    if (!m_game.pointer().pressed)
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

void RuleRunner::readGauges() {
    for (const std::size_t index : m_cast.gauges) {
        const Formula formula = Formula::ofLua(m_cast.componentsOf(index).gauge->expression);
        if (m_state.entities[index].removed ||
            m_session.stopped.contains(originOf(index, gaugeRule)))
            continue;
        try {
            const double value = Evaluator(m_machine, m_game, {.self = index})
                                     .number(formula, {.min = -1e9, .max = 1e9});
            m_state.components.of<GaugeState>()[m_cast.idOf(index)].value = value;
        } catch (const LuaError& error) {
            report(error, originOf(index, gaugeRule));
        }
    }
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
