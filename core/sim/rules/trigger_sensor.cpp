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
    const Rule& rule = m_cast[m_owner].rules[m_number];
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
        if (m_state.entities[player].player.interacts && m_rules.overlap(m_owner, player))
            found.insert(m_cast[player].id);
    return found;
}

TriggerSensor::Ids TriggerSensor::overlapping(const std::string& tag) const {
    Ids found;
    for (std::size_t i = 0, end = tag.empty() ? m_cast.players.size() : m_cast.size(); i < end; ++i)
        if (const std::size_t other = tag.empty() ? m_cast.players[i] : i;
            other != m_owner && matchesTag(m_cast[other], tag) && !m_rules.isGone(other) &&
            m_rules.overlap(m_owner, other))
            found.insert(m_cast[other].id);
    return found;
}

TriggerSensor::Ids TriggerSensor::touching(const std::string& tag, Side side) const {
    Ids found;
    for (const Touch& touch : m_rules.m_physics.touches(m_owner))
        if (const bool isTile = touch.other == terrainEntity;
            isOn(side, touch.normal) &&
            (isTile ? tag == theTiles : matchesTag(m_cast[touch.other], tag)))
            found.insert(m_cast[isTile ? m_owner : touch.other].id);
    return found;
}

TriggerSensor::Changes TriggerSensor::track(Ids present) {
    const RuleId id{m_cast[m_owner].id, m_number};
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
    return changes;
}

bool TriggerSensor::passedBeat(double every) const {
    return dabble::passedBeat(m_state.levelState.beat, every);
}

} // namespace dabble
