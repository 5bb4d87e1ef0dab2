#include "core/sim/rules/trigger_sensor.h"

#include "core/model/rules/rule_triggers.h"
#include "core/sim/liquids/submersion.h"
#include "core/sim/movement/camera.h"
#include "core/sim/rhythm/beat.h"

namespace dabble {
namespace {

/// `normal` points into the entity whose side it is.
bool isOn(Side side, Vec2 normal) {
    return std::array{1.0, -normal.y, normal.y, normal.x,
                      -normal.x}[static_cast<std::size_t>(side)] > 0.7;
}

} // namespace

void TriggerSensor::test(const Rule& rule) {
    using Test = void (*)(TriggerSensor&, const Rule&);
    static const auto tests = [] {
        std::vector<Test> all;
        forEachTrigger([&](const TriggerType& /*type*/, Test each) { all.push_back(each); });
        return all;
    }();
    tests[static_cast<std::size_t>(rule.when)](*this, rule);
}

void TriggerSensor::fire(const std::string& other, const std::string& name) {
    const std::string& cause = other.empty() ? m_sender : other;
    if (isForScript())
        m_rules.m_scripts.queue(m_owner, m_number, cause, name.empty() ? m_name : name);
    else
        m_rules.fire(m_owner, m_number, cause, false);
}

void TriggerSensor::fireOnceTrue() {
    const bool isOn = m_rules.isEnabled(m_owner, m_number);
    if (becomes(true, isOn && m_rules.meetsConditions(m_owner, m_number, {})))
        m_rules.fire(m_owner, m_number, {}, true);
}

bool TriggerSensor::completesInterval(double seconds) const {
    const double every = std::max(1.0, seconds * ticksPerSecond);
    const auto laps = [&](std::int64_t ticks) {
        return std::floor(static_cast<double>(ticks) / every + 1e-9);
    };
    return laps(age() + 1) > laps(age());
}

bool TriggerSensor::wasPressed(const std::string& inputAction) const {
    return m_rules.m_game.holds(m_rules.m_game.pressed(), inputAction);
}

bool TriggerSensor::isHeld(const std::string& inputAction) const {
    return m_rules.m_game.holds(m_state.controls, inputAction);
}

bool TriggerSensor::wasReleased(const std::string& inputAction) const {
    return m_rules.m_game.holds(m_rules.m_game.released(), inputAction);
}

bool TriggerSensor::wasClicked() const {
    if (!pointer().pressed)
        return false;
    const std::vector<Vec2>& clicks = m_state.taps.clicks;
    const Box box = m_cast.box(m_owner, m_state);
    return clicks.empty() ? box.contains(m_state.pointer.now.position)
                          : std::any_of(clicks.begin(), clicks.end(),
                                        [&](Vec2 click) { return box.contains(click); });
}

bool TriggerSensor::isUnderPointer() const {
    return m_state.pointer.isPresent() &&
           m_cast.box(m_owner, m_state).contains(m_state.pointer.now.position);
}

bool TriggerSensor::isInView() const {
    return m_cast.box(m_owner, m_state).bounds().meets(viewOf(m_cast, m_state).bounds());
}

std::string TriggerSensor::coveringLiquid(bool wasCovered) const {
    constexpr double hysteresis = 0.03;
    const auto sample = liquidAt(
        m_cast, m_state, m_state.entities[m_owner].position - Vec2(0, wasCovered ? hysteresis : 0));
    return sample ? m_cast.idOf(sample->liquid) : std::string();
}

const std::string* TriggerSensor::endedSequence() const {
    const auto found = m_state.levelState.endedSequences.find(m_cast.idOf(m_owner));
    return found == m_state.levelState.endedSequences.end() ? nullptr : &found->second;
}

bool TriggerSensor::becomes(bool wanted, bool now) {
    const Changes changes = track(now ? Ids{""} : Ids());
    return !(wanted ? changes.arrived : changes.left).empty();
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
            isOn(side, normal) &&
            (isTile ? tag == theTiles || tag == anything : m_cast.hasTag(other, tag)))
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
