#include "core/sim/rules/weapons.h"

#include "core/sim/animation/animation.h"
#include "core/sim/animation/frame_boxes.h"
#include "core/sim/creatures/creatures.h"
#include "core/sim/player/moves_state.h"
#include "core/sim/rules/muzzle.h"
#include "core/sim/rules/steering.h"
#include "core/sim/shots.h"
#include "core/sim/targets.h"

namespace dabble {
namespace {

/// Art faces right, so what flies to the left is mirrored and stays the right way up.
void pointAlongFlight(EntityState& body) {
    if (body.velocity != Vec2())
        body.rotation = angleOf(body.mirrored ? -body.velocity : body.velocity);
}

} // namespace

void Weapons::update() {
    steerShots();
    for (const std::size_t index : m_cast.armed)
        for (std::size_t number = 0; number < m_cast.componentsOf(index).weapons.size(); ++number)
            if (isReady(index, number) &&
                isTriggered(index, m_cast.componentsOf(index).weapons[number]))
                fire(index, number);
}

bool Weapons::isReady(std::size_t index, std::size_t number) const {
    const Weapon& weapon = m_cast.componentsOf(index).weapons[number];
    const std::size_t carrier = m_cast.carrierOf(index);
    const auto& all = std::as_const(m_state.components).of<WeaponsState>();
    const auto own = all.find(m_cast.idOf(index));
    return weapon.enabled && !m_rules.isGone(index) && !m_rules.isGone(carrier) &&
           !m_state.entities[carrier].pinned &&
           (own == all.end() || number >= own->second.readyAt.size() ||
            own->second.readyAt[number] <= static_cast<double>(m_state.levelState.clock) + 1e-6) &&
           (weapon.ammunition.empty() ||
            m_rules.m_game.variable(weapon.ammunition, {.self = index}).value_or(0).number >= 1);
}

bool Weapons::isTriggered(std::size_t index, const Weapon& weapon) const {
    const GameView& game = m_rules.m_game;
    if (m_state.levelState.dialogue || m_state.entities[m_cast.carrierOf(index)].stunTicks > 0)
        return false;
    switch (weapon.fires) {
    case Firing::OnAction:
        return game.holds(weapon.automatic ? m_state.controls : game.pressed(), weapon.action);
    case Firing::OnPointer:
        return game.pointer().pressed || (weapon.automatic && game.pointer().isDown() &&
                                          !m_state.levelState.menus.hasPointer);
    case Firing::InRange: {
        const auto target = targetOf(index, weapon);
        const Barrel barrel =
            target && weapon.aim == Aim::Straight ? barrelOf(index, weapon) : Barrel();
        return target &&
               dot(m_state.entities[*target].position - barrel.position, barrel.direction) >= 0;
    }
    default:
        return weapon.fires == Firing::Always;
    }
}

std::string Weapons::tagOf(std::size_t index, const Weapon& weapon) const {
    const bool isPlayers = m_cast.componentsOf(m_cast.carrierOf(index)).player ||
                           weapon.fires == Firing::OnAction || weapon.fires == Firing::OnPointer;
    return weapon.tag.empty() && isPlayers ? std::string(anyEnemy) : weapon.tag;
}

std::optional<std::size_t> Weapons::targetOf(std::size_t index, const Weapon& weapon) const {
    return nearestTarget(m_cast, m_state, m_rules.m_physics.solids(), index,
                         {tagOf(index, weapon), weapon.range, true});
}

Weapons::Barrel Weapons::barrelOf(std::size_t index, const Weapon& weapon) const {
    Muzzle muzzle = ownMuzzleOf(m_cast, m_state, index);
    const std::size_t carrier = m_cast.carrierOf(index);
    // Seen from above, a player who is neither turned nor aimed faces the way that it last walked.
    if (m_cast.level().topDown && m_cast.componentsOf(carrier).player &&
        !m_state.entities[carrier].player.aimed && muzzle.rotation == 0)
        if (const Vec2 facing = movesOf(m_cast, m_state, carrier).facing; facing != Vec2())
            muzzle.rotation = muzzle.aim = angleOf(muzzle.mirrored ? -facing : facing);
    const auto turned = [&](Vec2 local, double angle) {
        return rotated(mirroredIf(muzzle.mirrored, local), angle);
    };
    return {pointOf(m_cast, m_state, index, weapon.point) + turned(weapon.offset, muzzle.rotation),
            turned(rotated({1, 0}, weapon.angle), muzzle.aim)};
}

Weapons::Barrel Weapons::aimed(std::size_t index, const Weapon& weapon) {
    const bool seeks = weapon.aim == Aim::AtTarget || weapon.aim == Aim::Homing;
    const auto target = seeks ? targetOf(index, weapon) : std::nullopt;
    if (!target && weapon.aim != Aim::AtPointer)
        return barrelOf(index, weapon);
    const Vec2 goal = target ? m_state.entities[*target].position : m_state.pointer.now.position;
    if (const Entity& owner = m_cast.componentsOf(index);
        !owner.patrol && !owner.path && m_state.entities[index].rotation == 0)
        Steering(m_rules).setMirrored(index, (goal.x < m_state.entities[index].position.x) !=
                                                 (owner.sprite && owner.sprite->flip));
    Barrel barrel = barrelOf(index, weapon);
    if (weapon.aim != Aim::Homing && goal != barrel.position)
        barrel.direction = rotated(normalized(goal - barrel.position),
                                   goal.x < barrel.position.x ? -weapon.angle : weapon.angle);
    return barrel;
}

void Weapons::fire(std::size_t index, std::size_t number) {
    if (!isReady(index, number))
        return;
    const Weapon weapon = m_cast.componentsOf(index).weapons[number];
    std::vector<double>& readyAt =
        m_state.components.of<WeaponsState>()[m_cast.idOf(index)].readyAt;
    readyAt.resize(std::max(readyAt.size(), number + 1), -1);
    // A rate that is no whole number of ticks is kept on average.
    const auto clock = static_cast<double>(m_state.levelState.clock);
    readyAt[number] =
        (clock - readyAt[number] < 1 ? readyAt[number] : clock) + ticksPerSecond / weapon.rate;

    if (!weapon.ammunition.empty())
        m_rules.setVariable({.self = index}, weapon.ammunition,
                            m_rules.m_game.variable(weapon.ammunition, {.self = index})->number -
                                1);
    const Barrel barrel = aimed(index, weapon);
    if (!weapon.sound.empty())
        m_rules.m_events.sounds.push_back({weapon.sound, 1, barrel.position});
    for (std::optional at = index; at && !weapon.sequence.empty();
         at = m_cast.hierarchy().parentOf(*at))
        playSequence(m_cast, m_state, *at, weapon.sequence, false);
    if (const std::size_t carrier = m_cast.carrierOf(index);
        weapon.recoil > 0 && m_cast.componentsOf(carrier).isDynamic())
        Steering(m_rules).push(carrier, barrel.direction * -weapon.recoil);
    shoot(index, number, weapon, barrel);
}

void Weapons::shoot(std::size_t index, std::size_t number, const Weapon& weapon,
                    const Barrel& barrel) {
    const Prefab* prefab = findAsset(m_cast.project().prefabs, weapon.prefab);
    if (!prefab || prefab->parts.empty())
        return;
    const Shot* fired = shotOf(m_cast, m_state, index);
    Shot shot{{},
              fired ? fired->owner : m_cast.idOf(m_cast.carrierOf(index)),
              fired && weapon.tag.empty() ? fired->tag : tagOf(index, weapon),
              weapon.aim == Aim::Homing ? weapon.turnRate : 0,
              weapon.range,
              weapon.turned};
    const RandomKey key = RandomKey()
                              .with(m_cast.idOf(index))
                              .with("weapon")
                              .with(number)
                              .with(static_cast<std::uint64_t>(m_state.tick));
    // The two ends of a whole circle are one direction.
    const double gaps = weapon.count - (weapon.spread < tau - 1e-3 ? 1 : 0);
    for (int i = 0; i < weapon.count; ++i) {
        const double share = weapon.count == 1 ? key.fraction() : i / gaps;
        const Vec2 velocity =
            rotated(barrel.direction, (share - 0.5) * weapon.spread) * weapon.speed;
        EntityChanges& changes = m_rules.changes;
        const std::size_t first = changes.added.size();
        if (!m_rules.spawn(m_rules.originOf(index, firstWeaponRule + number), weapon.prefab,
                           m_rules.layerNameOf(index), barrel.position, weapon.lifetime,
                           barrel.direction.x < 0))
            return;
        const std::size_t root = changes.added[first];
        changes.launches.push_back({root, velocity});
        const std::uint64_t spawn = m_state.levelState.overrides.spawns.lastNumber;
        shot.id = spawnedId(weapon.prefab, *prefab, spawn, 0);
        m_state.levelState.shots[spawn] = shot;
        if (weapon.turned) {
            m_rules.admit();
            pointAlongFlight(m_state.entities[root]);
        }
    }
}

void Weapons::steerShots() {
    for (const auto& [number, shot] : m_state.levelState.shots) {
        const auto index = shot.turnRate > 0 ? m_cast.indexOf(shot.id) : std::nullopt;
        if (!index)
            continue;
        EntityState& body = m_state.entities[*index];
        if (const auto target = nearestTarget(m_cast, m_state, m_rules.m_physics.solids(), *index,
                                              {shot.tag, shot.range})) {
            const double heading = turnedTowards(
                angleOf(body.velocity), angleOf(m_state.entities[*target].position - body.position),
                shot.turnRate * secondsPerTick);
            body.velocity = rotated({length(body.velocity), 0}, heading);
        }
        if (shot.turned)
            pointAlongFlight(body);
    }
}

} // namespace dabble
