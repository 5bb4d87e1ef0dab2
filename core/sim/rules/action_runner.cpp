#include "core/sim/rules/action_runner.h"

#include "core/model/queries/keying.h"
#include "core/model/rules/rule_actions.h"
#include "core/sim/animation/animation.h"
#include "core/sim/animation/timelines.h"
#include "core/sim/player/moves_state.h"
#include "core/sim/rules/muzzle.h"
#include "core/sim/rules/steering.h"
#include "core/sim/rules/weapons.h"

namespace dabble {
namespace {

/// Loop guard: a rule is disabled after this many level changes in a row on a level's first tick.
constexpr int mostInstantExits = 20;

/// Calls `visit(formula, property)` for the formulas that an action uses, in its entry's order.
template <class Visit> void forEachFormula(const RuleAction& action, const Visit& visit) {
    static const Type* const single = typeOf<RuleAction>().property("amount")->type;
    static const Type* const pair = typeOf<RuleAction>().property("offset")->type;
    for (const Property* property : propertiesOf(action.kind)) {
        const void* field = property->read(&action);
        if (property->type == single) {
            visit(*static_cast<const Formula*>(field), *property);
        } else if (property->type == pair) {
            visit(static_cast<const Formula2*>(field)->x, *property);
            visit(static_cast<const Formula2*>(field)->y, *property);
        } else if (field == &action.value) {
            for (const Formula& channel : action.value)
                visit(channel, *property);
        }
    }
}

} // namespace

ActionRunner::ActionRunner(RuleRunner& rules, RunningRule& running, const Given& given)
    : m_rules(rules), m_cast(rules.m_cast), m_state(rules.m_state),
      m_levelState(rules.m_levelState), m_running(running), m_given(given),
      m_evaluator(rules.m_machine, rules.m_game,
                  {m_cast.indexOf(running.rule.entity, running.slot), running.other, &running}) {}

void ActionRunner::perform(const RuleAction& action) {
    using Effect = void (*)(ActionRunner&, const RuleAction&);
    static const auto effects = [] {
        std::vector<Effect> all;
        forEachRuleAction(
            [&](const RuleActionType& /*type*/, Effect effect) { all.push_back(effect); });
        return all;
    }();
    m_amount = action.amount.number;
    const std::optional<RuleAction> plain = workedOut(action);
    m_action = plain ? &*plain : &action;
    effects[static_cast<std::size_t>(action.kind)](*this, *m_action);
    m_action = nullptr;
}

// Formulas may draw random numbers, so their order must not be left to the compiler.
std::optional<RuleAction> ActionRunner::workedOut(const RuleAction& action) {
    bool hasLua = false;
    forEachFormula(action, [&](const Formula& formula, const Property& /*property*/) {
        hasLua = hasLua || !formula.lua.empty();
    });
    if (!hasLua)
        return std::nullopt;
    std::optional<RuleAction> plain = action;
    forEachFormula(*plain, [&](const Formula& formula, const Property& property) {
        const bool isAmount = &formula == &plain->amount;
        const bool takesAny = isAmount ? entryOf(action.kind).takesAnyValue
                                       : property.key == "value" && action.value.size() == 1;
        const VariableValue value =
            takesAny ? m_evaluator.value(formula)
                     : VariableValue(m_evaluator.number(formula, property.hints));
        if (isAmount)
            m_amount = value;
        else if (value.kind == VariableKind::Text || value.kind == VariableKind::Entity)
            plain->text = value.text;
        const_cast<Formula&>(formula).number = value.number; // It is part of `plain`.
    });
    return plain;
}

std::optional<std::size_t> ActionRunner::target() const {
    return m_given.target ? m_given.target : m_evaluator.entity(m_action->target);
}

std::optional<Vec2> ActionRunner::goal() const {
    return m_given.goal ? m_given.goal : m_evaluator.place(m_action->towards);
}

double ActionRunner::variable(const std::string& name) const {
    return m_rules.m_game.variable(name, m_evaluator.scope()).value_or(VariableValue()).number;
}

VariableValue ActionRunner::amountPlus(const std::string& name) const {
    return name.empty() ? m_amount : VariableValue(m_amount.number + variable(name));
}

void ActionRunner::setVariable(const std::string& name, const VariableValue& value) {
    // In Lua even 0 is true, so what is true or false must not become a number.
    const auto old = m_rules.m_game.variable(name, m_evaluator.scope());
    const bool staysFlag =
        old && old->kind == VariableKind::Flag && value.kind == VariableKind::Number;
    m_rules.setVariable(m_evaluator.scope(), name,
                        staysFlag ? VariableValue::ofFlag(value.number != 0) : value);
}

void ActionRunner::wait(double seconds) {
    m_running.resumesAt = m_levelState.clock + ticksIn(seconds);
}

void ActionRunner::setProperty(const std::string& path, const Key& value) {
    if (const auto index = target()) {
        Steering(m_rules).stopTween(*index, path);
        m_rules.assign(*index, path, value);
    }
}

void ActionRunner::tween(const std::string& path, Key to, double seconds, Easing easing) {
    to.easing = easing;
    if (const auto index = target())
        Steering(m_rules).startTween(*index, path, std::move(to), seconds);
}

void ActionRunner::setPosition(Vec2 position) {
    if (const auto index = target()) {
        Steering(m_rules).stopTween(*index, std::string(positionPath));
        Steering(m_rules).setPosition(*index, position);
    }
}

void ActionRunner::setVelocity(Vec2 velocity) {
    if (const auto index = target())
        Steering(m_rules).setVelocity(*index, velocity.x, velocity.y);
}

void ActionRunner::push(Vec2 change) {
    if (const auto index = target())
        Steering(m_rules).push(*index, change);
}

void ActionRunner::moveTowards(double speed) {
    const auto index = target();
    if (const auto place = goal(); index && place)
        Steering(m_rules).moveTowards(*index, *place, speed);
}

void ActionRunner::aim() {
    const auto index = target();
    if (const auto place = goal(); index && place)
        Steering(m_rules).aim(*index, *place);
}

void ActionRunner::playSequence(const std::string& name, bool stays) {
    if (const auto index = target())
        dabble::playSequence(m_cast, m_state, *index, name, stays);
}

void ActionRunner::burst(double count, double emitter) {
    if (const auto index = target())
        m_rules.burst(*index,
                      emitter == 0 ? std::nullopt
                                   : std::optional(static_cast<std::size_t>(emitter) - 1),
                      static_cast<std::size_t>(count));
}

void ActionRunner::setTile(Vec2 place, double tile, const std::string& layer,
                           const std::string& tileset) {
    if (!m_rules.setTile(place, static_cast<int>(tile), layer, tileset))
        throw LuaError{.message = "tiles have been set in too many parts of the level"};
}

void ActionRunner::setJoints(double joint, const char* key, double value) {
    const auto index = target();
    for (std::size_t i = 0; index && i < m_cast.componentsOf(*index).joints.size(); ++i)
        if (joint == 0 || joint == static_cast<double>(i + 1))
            m_rules.setJoint(*index, i, key, value);
}

void ActionRunner::driveMotor(double joint, double throttle) {
    setJoints(joint, "motor", 1);
    setJoints(joint, "throttle", throttle);
}

void ActionRunner::sendMessage(const std::string& message) {
    const bool isForAll = !m_given.receiver && m_action->receiver.empty();
    const auto receiver =
        isForAll || m_given.receiver ? m_given.receiver : m_evaluator.entity(m_action->receiver);
    if (!m_rules.spend(1))
        stop();
    else if (!message.empty() && (isForAll || receiver))
        m_rules.m_messages.push_back({{message, m_running.rule.entity}, receiver});
}

void ActionRunner::switchRule(const std::string& label, Switching switching) {
    const auto index = label.empty() ? std::nullopt : target();
    for (std::size_t i = 0; index && i < m_cast.componentsOf(*index).rules.size(); ++i) {
        const bool wasOn = m_rules.isEnabled(*index, i);
        const bool isOn = switching == Switching::Over ? !wasOn : switching == Switching::On;
        if (m_cast.componentsOf(*index).rules[i].label == label && isOn != wasOn)
            m_rules.assign(*index, "rules." + std::to_string(i) + ".enabled",
                           Key{.value = {isOn ? 1.0 : 0.0}});
    }
}

/// The block begins as if a lap had just ended.
void ActionRunner::enterBlock(RunningBlock block) {
    block.next = block.end;
    block.otherOutside = m_running.other;
    m_running.blocks.push_back(std::move(block));
}

void ActionRunner::branch(const std::vector<Comparison>& conditions) {
    const bool holds = m_evaluator.countHolding(conditions) == conditions.size();
    enterBlock({.isOtherwise = !holds,
                .end = (holds ? m_action->actions : m_action->otherwise).size(),
                .laps = 1});
}

void ActionRunner::repeat(double times) {
    enterBlock({.end = m_action->actions.size(), .laps = static_cast<std::size_t>(times)});
}

void ActionRunner::pickOne() {
    const double draw = m_rules.m_machine.draw(m_running.rule.entity, m_state.tick);
    const auto picked =
        static_cast<std::size_t>(draw * static_cast<double>(m_action->actions.size()));
    if (picked < m_action->actions.size())
        enterBlock({.first = picked, .end = picked + 1, .laps = 1});
}

void ActionRunner::forEach(const std::string& tag) {
    RunningBlock block{.end = m_action->actions.size()};
    for (const std::size_t index : m_rules.m_game.withTag(tag))
        block.others.push_back(m_cast.idOf(index));
    std::reverse(block.others.begin(), block.others.end());
    block.laps = block.others.size();
    enterBlock(std::move(block));
}

void ActionRunner::zoom(double factor, double seconds) {
    CameraState& camera = m_levelState.camera;
    camera.zoomFrom = camera.zoom;
    camera.zoomTo = factor;
    camera.zooming = {m_levelState.clock, ticksIn(seconds)};
}

void ActionRunner::stop() {
    const RuleOrigin rule = m_rules.originOf(m_running.rule, m_running.prefab);
    m_state.session.stopped.insert(rule);
    m_state.session.overflowing.erase(rule);
}

void ActionRunner::spawn(const std::string& name, Vec2 offset, Vec2 velocity, double lifetime) {
    const Prefab* prefab = findAsset(m_cast.project().prefabs, name);
    const bool isOwn = !m_given.target && m_action->target.empty();
    const auto origin = isOwn ? std::nullopt : target();
    m_running.spawned.clear();
    if (!prefab || prefab->parts.empty() || (!origin && !isOwn))
        return;
    m_rules.locate(m_running);
    const Muzzle muzzle = origin ? muzzleOf(m_cast, m_state, *origin) : m_running.muzzle;
    const auto turned = [&](Vec2 local, double angle) {
        return rotated(mirroredIf(muzzle.mirrored, local), angle);
    };
    const auto owner = m_cast.indexOf(m_running.rule.entity, m_running.slot);
    EntityChanges& changes = m_rules.changes;
    const std::size_t root = changes.added.size();
    const Vec2 place = m_given.goal.value_or(muzzle.position + turned(offset, muzzle.rotation));
    const bool mirrored = muzzle.mirrored && !m_given.goal;
    if (!m_rules.spawn(m_rules.originOf(m_running.rule, m_running.prefab), name,
                       owner ? m_rules.layerNameOf(*owner) : "", place, lifetime, mirrored)) {
        stop();
        return;
    }
    changes.launches.push_back({changes.added[root], turned(velocity, muzzle.aim)});
    m_running.spawned = spawnedId(name, *prefab, m_levelState.overrides.spawns.lastNumber, 0);
    const EntityChanges::Launch launch = changes.launches.back();
    if (m_action->turned && launch.velocity != Vec2())
        if (const auto index = m_rules.m_game.indexOf(m_running.spawned))
            Steering(m_rules).setRotation(*index,
                                          angleOf(mirrored ? -launch.velocity : launch.velocity));
}

void ActionRunner::fire(double weapon) {
    const auto index = target();
    for (std::size_t i = 0; index && i < m_cast.componentsOf(*index).weapons.size(); ++i)
        if (weapon == 0 || weapon == static_cast<double>(i + 1))
            Weapons(m_rules).fire(*index, i);
}

void ActionRunner::playMotion(MotionKind motion) {
    if (const auto index = target()) {
        MotionClocks& clocks = m_state.entities[*index].motions;
        *std::array{&clocks.flash, &clocks.fade,
                    &clocks.distortion}[static_cast<std::size_t>(motion)] = 1;
    }
}

void ActionRunner::giveBreath(double seconds) {
    if (const auto index = target(); index && breathOf(m_cast, m_state, *index)) {
        double& used = m_state.components.of<MovesState>()[m_cast.idOf(*index)].breathUsed;
        used = std::clamp(used - seconds, 0.0, m_cast.componentsOf(*index).agility->breath);
    }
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
    m_rules.locate(m_running);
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

void ActionRunner::showDialogue() {
    m_levelState.dialogue = {m_action->speaker,
                             m_rules.m_game.filledIn(m_action->text, m_evaluator.scope()),
                             m_action->portrait};
    m_running.speaking = true;
}

/// The block is empty until the player has picked a choice.
void ActionRunner::ask() {
    static const RuleActionKind choice = ruleActionNamed("choice");
    std::vector<DialogueChoice> choices;
    for (std::size_t i = 0; i < m_action->actions.size(); ++i)
        if (const RuleAction& inner = m_action->actions[i];
            inner.kind == choice &&
            m_evaluator.countHolding(inner.conditions) == inner.conditions.size())
            choices.push_back({m_rules.m_game.filledIn(inner.text, m_evaluator.scope()), i});
    showDialogue();
    m_levelState.dialogue->choices = std::move(choices);
    enterBlock({.laps = 1});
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

void ActionRunner::continueGame() {
    if (mayLeaveLevel())
        m_rules.requestTransition({LevelTransition::Way::Continue});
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
