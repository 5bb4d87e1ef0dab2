#include "core/sim/rules/trigger_sensor.h"

#include "core/model/rules/rule_triggers.h"
#include "core/sim/rhythm/beat.h"

namespace dabble {
namespace {

/// `normal` points into the entity whose side it is.
bool isOn(Side side, Vec2 normal) {
    return std::array{1.0, -normal.y, normal.y, normal.x,
                      -normal.x}[static_cast<std::size_t>(side)] > 0.7;
}

} // namespace

void TriggerSensor::test() {
    using Test = void (*)(TriggerSensor&, const Rule&);
    static const auto tests = [] {
        std::vector<Test> all;
        forEachTrigger([&](const TriggerType& /*type*/, Test each) { all.push_back(each); });
        return all;
    }();
    const Rule& rule = m_cast.componentsOf(m_owner).rules[m_number];
    tests[static_cast<std::size_t>(rule.when)](*this, rule);
}

bool TriggerSensor::completesInterval(double seconds) const {
    const double every = std::max(1.0, seconds * ticksPerSecond);
    const auto laps = [&](std::int64_t ticks) {
        return std::floor(static_cast<double>(ticks) / every + 1e-9);
    };
    return laps(age() + 1) > laps(age());
}

bool TriggerSensor::wasPressed(const std::string& inputAction) const {
    const Input pressed{m_state.pressed.bits & m_state.controls.bits};
    if (pressed.bits == 0)
        return false;
    const auto action = actionNamed(inputAction, m_cast.project().settings.actions);
    return action && pressed.holds(*action);
}

TriggerSensor::Ids TriggerSensor::interactingPlayers() const {
    Ids found;
    for (const std::size_t player : m_cast.players)
        if (m_state.entities[player].player.interacts &&
            m_rules.m_overlaps.meeting(m_owner, player))
            found.insert(m_cast.idOf(player));
    return found;
}

TriggerSensor::Ids TriggerSensor::overlapping(const std::string& tag) const {
    Ids found;
    for (const auto& [other, time] : m_rules.m_overlaps.meetings(m_owner, tag))
        if (!m_rules.isGone(other))
            found.insert(m_cast.idOf(other));
    return found;
}

TriggerSensor::Ids TriggerSensor::touching(const std::string& tag, Side side) const {
    Ids found;
    const auto add = [&](std::uint32_t other, Vec2 normal) {
        if (const bool isTile = other == terrainEntity;
            isOn(side, normal) && (isTile ? tag == theTiles : m_cast.hasTag(other, tag)))
            found.insert(m_cast.idOf(isTile ? m_owner : other));
    };
    const Physics& physics = m_rules.m_physics;
    for (const Touch& touch : physics.touches(m_owner))
        add(touch.other, touch.normal);
    for (const Impact& impact : impactsOn(m_state, m_owner))
        add(impact.other, impact.normal);
    if (!m_state.entities[m_owner].watched)
        return found;
    // A dormant body has no contacts, but still touches what it did.
    const RuleId id{m_cast.idOf(m_owner), m_number};
    const auto& known = m_state.levelState.overlaps;
    for (auto entry = known.lower_bound({id, {}}); entry != known.end() && entry->first == id;
         ++entry)
        if (const auto other = m_cast.indexOf(entry->second);
            other && (physics.isDormant(m_owner) || physics.isDormant(*other)))
            found.insert(entry->second);
    return found;
}

TriggerSensor::Changes TriggerSensor::track(Ids present) {
    bool& watched = m_state.entities[m_owner].watched;
    if (present.empty() && !watched)
        return {};
    const RuleId id{m_cast.idOf(m_owner), m_number};
    auto& known = m_state.levelState.overlaps;
    Changes changes{std::move(present), {}};
    for (auto entry = known.lower_bound({id, {}}); entry != known.end() && entry->first == id;) {
        if (changes.arrived.erase(entry->second) > 0) {
            ++entry;
        } else {
            changes.left.insert(entry->second);
            entry = known.erase(entry);
        }
    }
    for (const std::string& other : changes.arrived)
        known.insert({id, other});
    const auto first = known.lower_bound({{id.entity, 0}, {}});
    watched = first != known.end() && first->first.entity == id.entity;
    return changes;
}

bool TriggerSensor::passedBeat(double every) const {
    return dabble::passedBeat(m_state.levelState.beat, every);
}

} // namespace dabble
