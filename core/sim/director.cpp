#include "core/sim/director.h"

#include "core/model/random.h"
#include "core/sim/player_control.h"

namespace dabble {
namespace {

/// A rule that fires more often than this in one step is setting itself off.
constexpr int mostFirings = 100;

/// `normal` points into the entity whose side it is.
bool isOn(Side side, Vec2 normal) {
    return std::array{1.0, -normal.y, normal.y, normal.x,
                      -normal.x}[static_cast<std::size_t>(side)] > 0.7;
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

void Director::run() {
    const bool busy = m_scene.dialogue || m_scene.over;
    m_state.controls = busy ? Input() : m_state.input;
    if (m_state.pressed.holds(Action::Pause))
        depart({m_state.paused.empty() ? Departure::Way::Pause : Departure::Way::Resume,
                m_cast.project().settings.pauseLevel});
    if (departure || m_scene.over) {
        if (m_scene.over && m_state.pressed.holds(Action::Jump))
            depart({Departure::Way::NewGame});
        return;
    }
    readDialogue();
    noteInteractions(m_cast, m_state);
    for (const auto& [id, due] : std::map(m_scene.expiries))
        if (const auto index = m_cast.indexOf(id); index && due <= m_scene.clock)
            remove(*index);
    for (const std::size_t player : m_cast.players)
        visitFixtures(player);
    for (const std::size_t hazard : m_cast.hazards)
        applyHazard(hazard);
    for (const std::size_t mortal : m_cast.mortals)
        tendMortal(mortal);
    heedBeat();
    for (const std::size_t owner : m_cast.ruled)
        senseTriggers(owner);
    for (const std::string& signal : std::exchange(m_scene.triggers, {}))
        fireAll(Trigger::Signal, signal);
    do {
        for (const std::string& variable : std::exchange(m_changed, {}))
            fireAll(Trigger::Variable, variable);
        runScripts();
    } while (!m_changed.empty() && !departure);
}

void Director::readDialogue() {
    if (!m_scene.dialogue)
        return;
    Dialogue& dialogue = *m_scene.dialogue;
    const auto all = static_cast<double>(dialogue.text.size());
    const bool pressed = m_state.pressed.holds(Action::Jump);
    if (pressed && dialogue.letters >= all) {
        m_scene.dialogue.reset();
        for (Script& script : m_scene.scripts)
            script.speaking = false;
        return;
    }
    dialogue.letters =
        pressed ? all
                : std::min(all, dialogue.letters +
                                    m_cast.project().settings.dialogueSpeed * secondsPerTick);
}

void Director::senseTriggers(std::size_t owner) {
    const std::int64_t age = m_state.entities[owner].age++;
    const std::vector<Rule>& rules = m_cast[owner].rules;
    for (std::size_t number = 0; number < rules.size() && !m_removed.contains(owner); ++number) {
        const Rule& rule = rules[number];
        const Input pressed{m_state.pressed.bits & m_state.controls.bits};
        bool due = rule.when == Trigger::Start && age == 0;
        if (rule.when == Trigger::Timer) {
            const double every = std::max(1.0, rule.interval * ticksPerSecond);
            const auto laps = [&](std::int64_t ticks) {
                return std::floor(static_cast<double>(ticks) / every + 1e-9);
            };
            due = laps(age + 1) > laps(age);
        } else if (rule.when == Trigger::Action && pressed.bits != 0) {
            const auto action = actionNamed(rule.action, m_cast.project().settings.actions);
            due = action && pressed.holds(*action);
        } else if (rule.when == Trigger::Interact) {
            for (const std::size_t player : m_cast.players)
                if (m_state.entities[player].player.interacts && meet(owner, player))
                    fire(owner, number, m_cast[player].id);
        } else if (uses(rule.when, "tag")) {
            senseMeetings(owner, number);
        }
        if (due)
            fire(owner, number);
    }
}

std::vector<std::size_t> Director::visitorsOf(std::size_t owner, const Rule& rule) const {
    std::vector<std::size_t> found;
    if (rule.when == Trigger::Collision) {
        for (const Touch& touch : m_physics.touches(owner))
            if (isOn(rule.side, touch.normal) &&
                (touch.other == terrainEntity ? rule.tag == theTiles
                                              : answersTo(m_cast[touch.other], rule.tag)))
                found.push_back(touch.other == terrainEntity ? owner : touch.other);
        return found;
    }
    for (std::size_t i = 0, end = rule.tag.empty() ? m_cast.players.size() : m_cast.size(); i < end;
         ++i)
        if (const std::size_t other = rule.tag.empty() ? m_cast.players[i] : i;
            other != owner && answersTo(m_cast[other], rule.tag) && !isGone(other) &&
            meet(owner, other))
            found.push_back(other);
    return found;
}

void Director::senseMeetings(std::size_t owner, std::size_t number) {
    const Rule& rule = m_cast[owner].rules[number];
    const RuleId id{m_cast[owner].id, number};
    std::set<std::string> present;
    for (const std::size_t other : visitorsOf(owner, rule))
        present.insert(m_cast[other].id);
    for (auto known = m_scene.meetings.lower_bound({id, {}});
         known != m_scene.meetings.end() && known->first == id;) {
        if (present.erase(known->second) > 0) {
            ++known;
            continue;
        }
        if (rule.when == Trigger::Leave)
            fire(owner, number, known->second);
        known = m_scene.meetings.erase(known);
    }
    for (const std::string& other : present) {
        m_scene.meetings.insert({id, other});
        if (rule.when != Trigger::Leave)
            fire(owner, number, other);
    }
}

void Director::fireAll(Trigger trigger, const std::string& name) {
    for (const std::size_t owner : m_cast.ruled)
        for (std::size_t number = 0; number < m_cast[owner].rules.size(); ++number)
            if (const Rule& rule = m_cast[owner].rules[number];
                rule.when == trigger && !m_removed.contains(owner) &&
                (trigger == Trigger::Signal ? rule.name : rule.variable) == name)
                fire(owner, number);
}

void Director::fireOwn(std::size_t owner, Trigger trigger) {
    for (std::size_t number = 0; number < m_cast[owner].rules.size(); ++number)
        if (m_cast[owner].rules[number].when == trigger)
            fire(owner, number);
}

bool Director::isStopped(std::size_t owner, std::size_t number) const {
    return std::any_of(
        m_story.stopped.begin(), m_story.stopped.end(), [&](const StoppedRule& stopped) {
            return stopped.level == m_scene.level && stopped.rule.number == number &&
                   (stopped.prefab.empty()
                        ? stopped.rule.entity == m_cast[owner].id
                        : m_cast.isSpawned(owner) && stopped.prefab == m_cast[owner].prefab);
        });
}

void Director::stop(const RuleId& rule) {
    const auto owner = m_cast.indexOf(rule.entity);
    if (owner && !isStopped(*owner, rule.number))
        m_story.stopped.push_back(
            {m_scene.level, rule, m_cast.isSpawned(*owner) ? m_cast[*owner].prefab : ""});
}

void Director::fire(std::size_t owner, std::size_t number, const std::string& other) {
    const Rule& rule = m_cast[owner].rules[number];
    const RuleId id{m_cast[owner].id, number};
    // One that has only just fired is not waiting yet, so two visitors in one step both count.
    const bool running =
        std::any_of(m_scene.scripts.begin(), m_scene.scripts.end(),
                    [&](const Script& script) { return script.rule == id && script.next > 0; });
    if (running || m_scene.fired.contains(id) || isStopped(owner, number) ||
        !allHold(rule.conditions, m_story.variables))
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
        m_scene.fired.insert(id);
    if (rule.when == Trigger::Enter || rule.when == Trigger::Leave ||
        rule.when == Trigger::Interact || rule.when == Trigger::Collision)
        m_events.marks.push_back({MarkerKind::Trigger, id.entity});
    m_scene.scripts.push_back(
        {id, other, rule.actions, m_cast.box(owner, m_state), m_state.entities[owner].mirrored});
}

void Director::runScripts() {
    // An action may fire more rules, which join the end of the list.
    for (std::size_t i = 0; i < m_scene.scripts.size() && !departure; ++i) {
        Script script = m_scene.scripts[i];
        if (const auto owner = m_cast.indexOf(script.rule.entity)) {
            script.place = m_cast.box(*owner, m_state);
            script.mirrored = m_state.entities[*owner].mirrored !=
                              (m_cast[*owner].sprite && m_cast[*owner].sprite->flip);
        }
        while (script.next < script.deeds->size() && !script.speaking &&
               script.resumesAt <= m_scene.clock && !departure) {
            const Deed& deed = (*script.deeds)[script.next];
            if (deed.kind == DeedKind::Dialogue && m_scene.dialogue)
                break;
            ++script.next;
            perform(deed, script);
        }
        m_scene.scripts[i] = std::move(script);
    }
    std::erase_if(m_scene.scripts, [this](const Script& script) {
        return script.next == script.deeds->size() && !script.speaking &&
               script.resumesAt <= m_scene.clock;
    });
}

} // namespace dabble
