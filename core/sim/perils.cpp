// Doors, respawn points, hazards, damage and deaths.

#include "core/sim/director.h"
#include "core/sim/footing.h"

namespace dabble {
namespace {

/// Two rectangles overlap unless an axis of one separates them.
bool overlapFrom(const Box& a, const Box& b) {
    return Box{a.toLocal(b.centre), b.size, b.rotation - a.rotation}.bounds().overlapArea(
               {-a.size / 2, a.size / 2}) > 0;
}

} // namespace

void standAt(const Entity& entity, EntityState& body, const Box& place) {
    body.position = {place.centre.x, place.bounds().min.y + entity.transform.size.y / 2};
    body.velocity = body.propulsion = {};
    body.rotation = 0;
    body.moved = true;
    body.player = {.demise = body.player.demise, .returnsTo = body.player.returnsTo};
}

bool Director::isGone(std::size_t index) const {
    return m_removed.contains(index) || m_state.entities[index].isDead();
}

bool Director::meet(std::size_t a, std::size_t b, double inset) const {
    Box first = m_cast.box(a, m_state);
    first.size = {std::max(first.size.x - 2 * inset, 0.01),
                  std::max(first.size.y - 2 * inset, 0.01)};
    const Box second = m_cast.box(b, m_state);
    return overlapFrom(first, second) && overlapFrom(second, first);
}

void Director::visitFixtures(std::size_t player) {
    EntityState& body = m_state.entities[player];
    if (!isLoose(body))
        return;
    for (const std::size_t index : m_cast.checkpoints) {
        if (!meet(index, player))
            continue;
        body.damage =
            m_cast[index].checkpoint->heals && !m_state.entities[index].reached ? 0 : body.damage;
        EntityState standing;
        standAt(m_cast[player], standing, m_cast.box(index, m_state));
        body.player.returnsTo = standing.position;
        for (const std::size_t other : m_cast.checkpoints)
            m_state.entities[other].reached = other == index;
    }
    for (const std::size_t index : body.player.interacts ? m_cast.doors : Cast::Indices()) {
        const Door& door = *m_cast[index].door;
        if (!meet(index, player) || !allHold(door.conditions, m_story.variables))
            continue;
        if (!door.level.empty() && door.level != m_scene.level) {
            depart({Departure::Way::Level, door.level, door.target});
        } else {
            const auto target = m_cast.indexOf(door.target);
            standAt(m_cast[player], body,
                    target ? m_cast.box(*target, m_state) : m_cast[player].transform.box());
            m_scene.camera.jumping = 0;
            reshaped = true;
        }
        return;
    }
}

void Director::applyHazard(std::size_t index) {
    const Hazard& hazard = *m_cast[index].hazard;
    if (isGone(index) || m_state.entities[index].pinned)
        return;
    // Solids rest slightly apart.
    const double inset = m_cast[index].collider ? -0.03 : hazard.inset;
    for (std::size_t i = 0, end = hazard.tag.empty() ? m_cast.players.size() : m_cast.size();
         i < end; ++i)
        if (const std::size_t victim = hazard.tag.empty() ? m_cast.players[i] : i;
            victim != index && !isGone(index) && !isGone(victim) &&
            answersTo(m_cast[victim], hazard.tag) && meet(index, victim, inset))
            strike(index, victim);
    if (!hazard.spent || isGone(index))
        return;
    const EntityState& body = m_state.entities[index];
    const Vec2 next = body.position + body.velocity * secondsPerTick;
    const auto hit = m_physics.firstHit(index, body.position, next);
    const bool isVictim =
        hit && hit->other != terrainEntity && answersTo(m_cast[hit->other], hazard.tag);
    if (isVictim)
        strike(index, hit->other);
    else if ((hit && !hit->oneWay) || m_physics.crossesTerrain(body.position, next) ||
             (m_cast[index].isDynamic() && !m_physics.touches(index).empty()))
        kill(index, Demise::Hazard);
}

void Director::strike(std::size_t hazard, std::size_t victim) {
    const Hazard& danger = *m_cast[hazard].hazard;
    const EntityState& source = m_state.entities[hazard];
    EntityState& body = m_state.entities[victim];
    const double solesBefore =
        m_cast.box(victim, m_state).bounds().min.y - body.velocity.y * secondsPerTick;
    const bool sideOn = !m_cast.level().topDown;
    if (danger.stompable && sideOn && m_cast[victim].player &&
        body.velocity.y <= source.velocity.y + 0.5 && solesBefore >= source.position.y) {
        hurt(hazard, 1, Demise::Hazard);
        body.velocity.y = danger.stompBounce;
        body.player.stance = body.liquid == noIndex ? Stance::Airborne : Stance::Suspended;
        body.player.cuttable = false;
        body.propulsion = {};
        return;
    }
    if (hurt(victim, danger.damage, Demise::Hazard) && !isGone(victim) &&
        m_cast[victim].isDynamic()) {
        // On land the victim is always thrown up a little, or the ground would hold it.
        Vec2 away = body.position - source.position;
        if ((body.liquid == noIndex && sideOn) || length(away) == 0)
            away = {away.x < 0 ? -0.6 : 0.6, 0.8};
        body.velocity = away * (danger.knockback / length(away));
        body.propulsion = {};
        body.awake = true;
        body.player.stance = body.liquid == noIndex ? Stance::Airborne : Stance::Suspended;
        body.player.jumping = body.player.leaping = false;
        body.player.coyoteTicks = 0;
    }
    if (danger.spent)
        kill(hazard, Demise::Hazard);
}

bool Director::hurt(std::size_t index, double damage, Demise cause) {
    EntityState& body = m_state.entities[index];
    const std::optional<Health>& health = m_cast[index].health;
    // A player who is being spoken to cannot dodge.
    const bool spared =
        body.safeTicks > 0 || body.pinned || (m_cast[index].player && m_scene.dialogue);
    if (isGone(index) || (damage >= 0 && spared))
        return false;
    body.damage = std::max(0.0, body.damage + damage);
    if (damage > 0)
        fireOwn(index, Trigger::Hurt);
    if (damage > 0 && (!health || body.damage >= health->points - 1e-9)) {
        kill(index, cause);
    } else if (damage >= 0 && health) {
        body.safeTicks = static_cast<int>(ticksIn(health->invulnerability)) + 1;
        body.stunTicks = static_cast<int>(ticksIn(health->stun)) + 1;
    }
    return true;
}

void Director::kill(std::size_t index, Demise cause) {
    fireOwn(index, Trigger::Death);
    if (!m_cast[index].player) {
        remove(index);
        return;
    }
    EntityState& body = m_state.entities[index];
    body.player = {.stance = Stance::Dead, .demise = cause, .returnsTo = body.player.returnsTo};
    body.velocity = body.propulsion = {};
    body.safeTicks = body.stunTicks = 0;
    m_events.marks.push_back({MarkerKind::Death, m_cast[index].id});
    reshaped = true;
}

void Director::tendMortal(std::size_t index) {
    const Entity& entity = m_cast[index];
    EntityState& body = m_state.entities[index];
    body.safeTicks = std::max(0, body.safeTicks - 1);
    body.stunTicks = std::max(0, body.stunTicks - 1);
    if (entity.player && body.isDead() &&
        body.player.deadTicks++ >= ticksIn(entity.player->respawnDelay)) {
        if (entity.player->respawns) {
            standAt(
                entity, body,
                {body.player.returnsTo.value_or(entity.transform.position), entity.transform.size});
            body.damage = 0;
            body.safeTicks =
                entity.health ? static_cast<int>(ticksIn(entity.health->invulnerability)) : 0;
            m_scene.camera.jumping = 0.4;
            reshaped = true;
        } else if (m_story.outcome != Outcome::Lost) {
            finish(Outcome::Lost);
        }
    } else if (entity.player && entity.isDynamic() && entity.collider && isLoose(body)) {
        Box box = m_cast.box(index, m_state);
        // Use a square that fits inside the circle.
        if (entity.collider->shape != ColliderShape::Box)
            box.size = Vec2(0.7, 0.7) * std::min(box.size.x, box.size.y);
        if (squeezeOf(m_physics, index, box) >= entity.player->crushDepth)
            kill(index, Demise::Crushed);
    }
    if (entity.health)
        setVariable(entity.health->variable,
                    isGone(index) ? 0 : std::max(0.0, entity.health->points - body.damage));
}

} // namespace dabble
