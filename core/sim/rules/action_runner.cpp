#include "core/sim/rules/action_runner.h"

#include "core/model/assets/prefab.h"
#include "core/model/rules/rule_actions.h"

namespace dabble {
namespace {

/// Loop guard: a rule that would take the number of spawned entities past this is disabled.
constexpr std::size_t mostSpawned = 2000;
/// Loop guard: a rule is disabled after this many level changes in a row on a level's first tick.
constexpr int mostInstantExits = 20;

Vec2 seenFrom(const Box& place, bool mirrored, Vec2 local) {
    return rotated({mirrored ? -local.x : local.x, local.y}, place.rotation);
}

} // namespace

void ActionRunner::perform() {
    using Effect = void (*)(ActionRunner&, const RuleAction&);
    static const auto effects = [] {
        std::vector<Effect> all;
        forEachRuleAction(
            [&](const RuleActionType& /*type*/, Effect effect) { all.push_back(effect); });
        return all;
    }();
    effects[static_cast<std::size_t>(m_action.kind)](*this, m_action);
}

std::optional<std::size_t> ActionRunner::target() const {
    return m_action.target == theOther
               ? m_cast.indexOf(m_running.other)
               : m_cast.linked(m_cast.indexOf(m_running.rule.entity), m_action.target);
}

double ActionRunner::variable(const std::string& name) const {
    return valueOf(m_state.session.variables, name);
}

void ActionRunner::setVariable(const std::string& name, double value) {
    m_rules.setVariable(name, value);
}

void ActionRunner::wait(double seconds) {
    m_running.resumesAt = m_levelState.clock + ticksIn(seconds);
}

void ActionRunner::setProperty(const std::string& path, const Key& value) {
    const auto index = target();
    if (!index || m_rules.m_removed.contains(*index))
        return;
    // An entry that is new holds `Key()`, so that value cannot be told from no change.
    if (std::exchange(m_levelState.overrides.assigned[{m_cast[*index].id, path}], value) != value ||
        value == Key())
        m_rules.altered = true;
}

void ActionRunner::spawn(const std::string& name, Vec2 offset, Vec2 velocity, double lifetime) {
    const Prefab* prefab = findAsset(m_cast.project().prefabs, name);
    const auto origin = m_action.target.empty() ? std::nullopt : target();
    if (!prefab || prefab->parts.empty() || (!origin && !m_action.target.empty()))
        return;
    std::vector<Shared<Entity>>& spawned = m_levelState.overrides.spawned;
    if (spawned.size() + prefab->parts.size() > mostSpawned) {
        m_rules.stop(m_running.rule);
        return;
    }
    const Box place = origin ? m_cast.box(*origin, m_state) : m_running.place;
    const bool mirrored = origin ? m_state.entities[*origin].mirrored : m_running.mirrored;
    Transform root = prefab->parts.front()->transform;
    root.position = place.centre + seenFrom(place, mirrored, offset);
    const auto owner = m_cast.indexOf(m_running.rule.entity);
    // The leading dot keeps the id apart from every id that a level can have.
    const std::string id = "." + name + "." + std::to_string(++m_levelState.spawnCount);
    for (std::size_t i = 0; i < prefab->parts.size(); ++i) {
        Entity part = instanceOf(name, *prefab, i, root);
        part.id = i == 0 ? id : id + "." + part.part;
        if (!part.parent.empty())
            part.parent = part.parent == name ? id : id + "." + part.parent;
        part.layer = owner ? m_cast[*owner].layer : "";
        spawned.emplace_back(std::move(part));
    }
    m_rules.launches[id] = {seenFrom(place, mirrored, velocity), mirrored};
    if (lifetime > 0)
        m_levelState.expiries[id] = m_levelState.clock + ticksIn(lifetime);
    m_rules.altered = true;
}

void ActionRunner::remove() {
    if (const auto index = target())
        m_rules.remove(*index);
}

void ActionRunner::damage(double amount) {
    if (const auto index = target())
        m_rules.dealDamage(*index, amount, DeathCause::Rule);
}

void ActionRunner::playSound(const std::string& name, double volume) {
    m_rules.m_events.sounds.push_back({name, volume, m_running.place.centre});
}

void ActionRunner::playTimeline(const std::string& name) {
    for (std::size_t i = 0; i < m_state.timelines.size(); ++i)
        if (m_cast.authoredLevel().timelines[i].name == name)
            m_state.timelines[i] = 0;
}

void ActionRunner::moveCamera(double seconds) {
    const auto index = target();
    m_levelState.camera.focus = index && !m_cast[*index].player ? m_cast[*index].id : "";
    m_levelState.camera.jumping = seconds;
}

void ActionRunner::shakeCamera(double pixels, double seconds) {
    m_levelState.camera.shake = std::min(std::abs(pixels), 1000.0);
    m_levelState.camera.shaking = {m_levelState.clock, ticksIn(seconds)};
}

void ActionRunner::showDialogue(const std::string& speaker, const std::string& text) {
    m_levelState.dialogue = {speaker, filledIn(text, m_state.session.variables)};
    m_running.speaking = true;
}

void ActionRunner::fade(Color color, double seconds) {
    m_levelState.fadeFrom = m_levelState.fade();
    m_levelState.fadeTo = color;
    // A clear end takes the other end's hue, or the fade would pass through grey.
    Color& clear = m_levelState.fadeTo.a == 0 ? m_levelState.fadeTo : m_levelState.fadeFrom;
    if (clear.a == 0)
        clear = Color::fromArgb(
            (m_levelState.fadeFrom.a == 0 ? m_levelState.fadeTo : m_levelState.fadeFrom).argb() &
            0xffffff);
    m_levelState.fading = {m_levelState.clock, ticksIn(seconds)};
}

bool ActionRunner::mayLeaveLevel() {
    const bool loops = m_levelState.clock <= 1 && m_state.session.instantExits >= mostInstantExits;
    if (loops)
        m_rules.stop(m_running.rule);
    return !loops;
}

void ActionRunner::changeLevel(const std::string& level, const std::string& arrival) {
    if (mayLeaveLevel())
        m_rules.requestTransition({LevelTransition::Way::Level, level, arrival});
}

void ActionRunner::restartLevel() {
    if (mayLeaveLevel())
        m_rules.requestTransition({LevelTransition::Way::Restart});
}

void ActionRunner::resume() {
    if (mayLeaveLevel())
        m_rules.requestTransition({LevelTransition::Way::Resume});
}

void ActionRunner::newGame() {
    if (mayLeaveLevel())
        m_rules.requestTransition({LevelTransition::Way::NewGame});
}

void ActionRunner::win() {
    if (mayLeaveLevel())
        m_rules.endGame(Outcome::Won);
}

void ActionRunner::lose() {
    if (mayLeaveLevel())
        m_rules.endGame(Outcome::Lost);
}

} // namespace dabble
