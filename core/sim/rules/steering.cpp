#include "core/sim/rules/steering.h"

#include "core/model/queries/entity_traits.h"
#include "core/model/queries/keying.h"
#include "core/sim/movement/carrying.h"

namespace dabble {
namespace {

constexpr double fastest = 120; // As in Box2D.

Vec2 withinWorld(Vec2 place) {
    const Hints limits;
    return {std::clamp(place.x, limits.min, limits.max),
            std::clamp(place.y, limits.min, limits.max)};
}

} // namespace

bool Steering::takeHold(std::size_t index) {
    const Entity& entity = m_cast.componentsOf(index);
    EntityState& body = m_state.entities[index];
    const bool isHeld = m_cast.isSteered(index);
    if (body.removed || !isLoose(body) || (!isHeld && entity.followsPath()))
        return false;
    body.awake = true;
    if (!isHeld && !entity.isDynamic() && !m_cast.isKinematic(index) &&
        m_state.levelState.overrides.steered.insert(m_cast.idOf(index)).second)
        m_rules.changes.steered.push_back(index);
    return true;
}

void Steering::noteMove(std::size_t index) {
    std::vector<EntityChanges::Move>& moves = m_rules.changes.moves;
    if (moves.empty())
        moves.reserve(m_cast.scripted.size());
    if (moves.empty() || moves.back().entity != index)
        moves.push_back({index, m_state.entities[index].position});
}

void Steering::setPosition(std::size_t index, Vec2 position) {
    position = withinWorld(position);
    EntityState& body = m_state.entities[index];
    if (position == body.position || !takeHold(index))
        return;
    if (m_cast.isCarried(index)) {
        const Vec2 start = startForPosition(m_cast, m_state, index, position);
        m_rules.assign(index, std::string(positionPath), Key{.value = {start.x, start.y}});
    } else {
        noteMove(index);
    }
    body.position = position;
}

void Steering::setRotation(std::size_t index, double rotation) {
    rotation = wrapAngle(std::clamp(rotation, -1e6, 1e6));
    EntityState& body = m_state.entities[index];
    if (rotation == body.rotation || !takeHold(index))
        return;
    if (m_cast.isCarried(index))
        m_rules.assign(index, std::string(rotationPath),
                       Key{.value = {startForRotation(m_cast, m_state, index, rotation)}});
    else
        noteMove(index);
    body.rotation = rotation;
    body.spin = 0;
}

void Steering::setMirrored(std::size_t index, bool mirrored) {
    EntityState& body = m_state.entities[index];
    if (body.host.driven || m_cast.carrierOf(index) != index)
        return;
    body.mirrored = mirrored;
    if (const auto& patrol = m_cast.componentsOf(index).patrol)
        body.patrol.turned = mirrored != (patrol->speed < 0);
}

void Steering::propel(std::size_t index, Vec2 velocity, Vec2 shove) {
    EntityState& body = m_state.entities[index];
    if (m_cast.isCarried(index) || (velocity == body.velocity && shove == body.player.shove) ||
        !takeHold(index))
        return;
    const bool changesRise = velocity.y != body.velocity.y;
    const bool rises = velocity.y > std::max(0.0, body.velocity.y);
    body.velocity = shortenedTo(velocity, fastest);
    body.propulsion = {};
    body.patrol.grounded = body.patrol.grounded && !rises;
    if (!m_cast.componentsOf(index).player)
        return;
    PlayerState& player = body.player;
    player.shove = shortenedTo(shove, fastest);
    player.cuttable = player.cuttable && !changesRise;
    if (rises && !m_cast.level().topDown) {
        player.stance = body.liquid == noIndex ? Stance::Airborne : Stance::Suspended;
        player.coyoteTicks = 0;
    }
}

void Steering::setVelocity(std::size_t index, std::optional<double> x, std::optional<double> y) {
    const Entity& entity = m_cast.componentsOf(index);
    const EntityState& body = m_state.entities[index];
    const Vec2 velocity(std::clamp(x.value_or(body.velocity.x), -fastest, fastest),
                        std::clamp(y.value_or(body.velocity.y), -fastest, fastest));
    Vec2 shove = body.player.shove;
    if (entity.player) {
        const Vec2 direction = m_state.controls.direction();
        const double speed = entity.agility.orDefault().footSpeed;
        const Vec2 own = m_cast.level().topDown
                             ? normalized(direction) * speed
                             : Vec2(direction.x * speed + body.player.momentum, 0);
        shove = {x ? velocity.x - own.x : shove.x, y ? velocity.y - own.y : shove.y};
    }
    propel(index, velocity, shove);
}

void Steering::push(std::size_t index, Vec2 change) {
    const EntityState& body = m_state.entities[index];
    propel(index, body.velocity + change,
           m_cast.componentsOf(index).player ? body.player.shove + change : Vec2());
}

void Steering::moveTowards(std::size_t index, Vec2 goal, double speed) {
    const Vec2 way = withinWorld(goal) - m_state.entities[index].position;
    const Vec2 velocity = normalized(way) * std::min(speed, length(way) * ticksPerSecond);
    setVelocity(index, velocity.x, velocity.y);
}

void Steering::aim(std::size_t index, Vec2 goal) {
    const Entity& entity = m_cast.componentsOf(index);
    EntityState& body = m_state.entities[index];
    const Vec2 way = withinWorld(goal) - body.position;
    if (way == Vec2())
        return;
    body.player.aimed = entity.player.has_value();
    if (!m_cast.level().topDown && hasTrait(entity, Trait::Upright)) {
        setMirrored(index, way.x == 0 ? body.mirrored : way.x < 0);
        return;
    }
    setMirrored(index, false);
    setRotation(index, angleOf(body.mirrored ? -way : way));
}

void Steering::startTween(std::size_t index, const std::string& path, Key to, double seconds) {
    const EntityState& body = m_state.entities[index];
    const View leaf = keyable(View::of(m_cast.authored(index)), path);
    if (!leaf || body.removed)
        return;
    const std::pair name(m_cast.idOf(index), path);
    Value from = leaf.value();
    if (const auto& assigned = m_state.levelState.overrides.assigned; assigned.contains(name))
        from = valueOf(assigned.at(name), *leaf.type, from);
    if (path == positionPath || path == rotationPath)
        from = path == positionPath ? Value(body.position) : Value(body.rotation);
    m_state.levelState.tweens[name] = {
        keyOf(from, *leaf.type).value, std::move(to), {m_state.levelState.clock, ticksIn(seconds)}};
    if (ticksIn(seconds) == 0 && show(index, path, m_state.levelState.tweens[name]))
        stopTween(index, path);
}

void Steering::stopTween(std::size_t index, const std::string& path) {
    if (!m_state.levelState.tweens.empty())
        m_state.levelState.tweens.erase({m_cast.idOf(index), path});
}

bool Steering::show(std::size_t index, const std::string& path, const PropertyTween& tween) {
    const double share = tween.timing.shareAt(m_state.levelState.clock + 1);
    const double along = eased(tween.to.easing, share);
    Key now{.value = tween.from, .text = tween.to.text};
    for (std::size_t i = 0; i < std::min(now.value.size(), tween.to.value.size()); ++i)
        now.value[i] = share == 1 ? tween.to.value[i]
                                  : now.value[i] + (tween.to.value[i] - now.value[i]) * along;
    if (path == positionPath) {
        setPosition(index, {now.value[0], now.value[1]});
        setVelocity(index, 0, 0);
    } else if (path == rotationPath) {
        setRotation(index, now.value[0]);
    } else if (!now.value.empty() || share == 1) {
        m_rules.assign(index, path, now);
    }
    return share == 1;
}

void Steering::advanceTweens() {
    std::erase_if(m_state.levelState.tweens, [this](const auto& entry) {
        const auto index = m_cast.indexOf(entry.first.first);
        return !index || show(*index, entry.first.second, entry.second);
    });
}

} // namespace dabble
