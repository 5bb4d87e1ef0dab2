#include "core/sim/rules/action_runner.h"

#include "core/model/rules/rule_actions.h"
#include "core/sim/animation/timelines.h"
#include "core/sim/rules/muzzle.h"

namespace dabble {
namespace {

/// Loop guard: a rule is disabled after this many level changes in a row on a level's first tick.
constexpr int mostInstantExits = 20;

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
               : m_cast.linked(m_cast.indexOf(m_running.rule.entity, m_running.slot),
                               m_action.target);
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
    if (const auto index = target())
        m_rules.assign(*index, path, value);
}

void ActionRunner::stop() {
    const RuleOrigin rule = m_rules.originOf(m_running.rule, m_running.prefab);
    m_state.session.stopped.insert(rule);
    m_state.session.overflowing.erase(rule);
}

void ActionRunner::spawn(const std::string& name, Vec2 offset, Vec2 velocity, double lifetime) {
    const Prefab* prefab = findAsset(m_cast.project().prefabs, name);
    const auto origin = m_action.target.empty() ? std::nullopt : target();
    if (!prefab || prefab->parts.empty() || (!origin && !m_action.target.empty()))
        return;
    const Muzzle muzzle = origin ? muzzleOf(m_cast, m_state, *origin) : m_running.muzzle;
    const auto turned = [&](Vec2 local, double angle) {
        return rotated({muzzle.mirrored ? -local.x : local.x, local.y}, angle);
    };
    const auto owner = m_cast.indexOf(m_running.rule.entity, m_running.slot);
    const std::vector<Shared<Layer>>& layers = m_cast.authoredLevel().layers;
    const std::size_t layer = owner ? m_cast.layerOf(*owner) : layers.size();
    EntityChanges& changes = m_rules.changes;
    const std::size_t root = changes.added.size();
    if (m_rules.spawn(m_rules.originOf(m_running.rule, m_running.prefab), name,
                      layer < layers.size() ? layers[layer]->name : "",
                      muzzle.position + turned(offset, muzzle.rotation), lifetime))
        changes.launches.push_back(
            {changes.added[root], turned(velocity, muzzle.aim), muzzle.mirrored});
    else
        stop();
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
    m_rules.m_events.sounds.push_back({name, volume, m_running.muzzle.position});
}

void ActionRunner::playTimeline(const std::string& name) {
    startTimeline(m_cast, m_state, name);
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
        stop();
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
