// Hazards, damage, death and respawning.

#include "core/sim/physics/footing.h"
#include "core/sim/rules/rule_runner.h"

namespace dabble {

void RuleRunner::applyHazard(std::size_t index) {
    const Hazard& hazard = *m_cast[index].hazard;
    if (isGone(index) || m_state.entities[index].pinned)
        return;
    // Solids rest slightly apart, so a solid hazard reaches a little past its collider.
    const double inset = m_cast[index].collider ? -0.03 : hazard.inset;
    for (std::size_t i = 0, end = hazard.tag.empty() ? m_cast.players.size() : m_cast.size();
         i < end; ++i)
        if (const std::size_t victim = hazard.tag.empty() ? m_cast.players[i] : i;
            victim != index && !isGone(index) && !isGone(victim) &&
            matchesTag(m_cast[victim], hazard.tag) && overlap(index, victim, inset))
            strike(index, victim);
    if (!hazard.spent || isGone(index))
        return;
    const EntityState& body = m_state.entities[index];
    const Vec2 next = body.position + body.velocity * secondsPerTick;
    const auto hit = m_physics.firstHit(index, body.position, next);
    const bool isVictim =
        hit && hit->other != terrainEntity && matchesTag(m_cast[hit->other], hazard.tag);
    if (isVictim)
        strike(index, hit->other);
    else if ((hit && !hit->oneWay) || m_physics.crossesTerrain(body.position, next) ||
             (m_cast[index].isDynamic() && !m_physics.touches(index).empty()))
        kill(index, DeathCause::Hazard);
}

void RuleRunner::strike(std::size_t hazard, std::size_t victim) {
    const Hazard& danger = *m_cast[hazard].hazard;
    const EntityState& source = m_state.entities[hazard];
    EntityState& body = m_state.entities[victim];
    const double solesBefore =
        m_cast.box(victim, m_state).bounds().min.y - body.velocity.y * secondsPerTick;
    const bool sideOn = !m_cast.level().topDown;
    if (danger.stompable && sideOn && m_cast[victim].player &&
        body.velocity.y <= source.velocity.y + 0.5 && solesBefore >= source.position.y) {
        dealDamage(hazard, 1, DeathCause::Hazard);
        body.velocity.y = danger.stompBounce;
        body.player.stance = body.liquid == noIndex ? Stance::Airborne : Stance::Suspended;
        body.player.cuttable = false;
        body.propulsion = {};
        return;
    }
    if (dealDamage(victim, danger.damage, DeathCause::Hazard) && !isGone(victim) &&
        m_cast[victim].isDynamic()) {
        // A victim on land is always thrown up a little, or the ground would hold it.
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
        kill(hazard, DeathCause::Hazard);
}

bool RuleRunner::dealDamage(std::size_t index, double damage, DeathCause cause) {
    EntityState& body = m_state.entities[index];
    const std::optional<Health>& health = m_cast[index].health;
    // A player who is being spoken to cannot dodge.
    const bool spared =
        body.safeTicks > 0 || body.pinned || (m_cast[index].player && m_levelState.dialogue);
    if (isGone(index) || (damage >= 0 && spared))
        return false;
    body.damage = std::max(0.0, body.damage + damage);
    if (damage > 0)
        testTriggers(index, TriggerMoment::Hurt);
    if (damage > 0 && (!health || body.damage >= health->points - 1e-9)) {
        kill(index, cause);
    } else if (damage >= 0 && health) {
        body.safeTicks = static_cast<int>(ticksIn(health->invulnerability)) + 1;
        body.stunTicks = static_cast<int>(ticksIn(health->stun)) + 1;
    }
    return true;
}

void RuleRunner::kill(std::size_t index, DeathCause cause) {
    testTriggers(index, TriggerMoment::Death);
    if (!m_cast[index].player) {
        remove(index);
        return;
    }
    EntityState& body = m_state.entities[index];
    body.player = {.stance = Stance::Dead,
                   .deathCause = cause,
                   .respawnPosition = body.player.respawnPosition};
    body.velocity = body.propulsion = {};
    body.safeTicks = body.stunTicks = 0;
    m_events.marks.push_back({MarkerKind::Death, m_cast[index].id});
    reshaped = true;
}

void RuleRunner::updateHealth(std::size_t index) {
    const Entity& entity = m_cast[index];
    EntityState& body = m_state.entities[index];
    body.safeTicks = std::max(0, body.safeTicks - 1);
    body.stunTicks = std::max(0, body.stunTicks - 1);
    if (entity.player && body.isDead() &&
        body.player.deadTicks++ >= ticksIn(entity.player->respawnDelay)) {
        if (entity.player->respawns) {
            standAt(entity, body,
                    {body.player.respawnPosition.value_or(entity.transform.position),
                     entity.transform.size});
            body.damage = 0;
            body.safeTicks =
                entity.health ? static_cast<int>(ticksIn(entity.health->invulnerability)) : 0;
            m_levelState.camera.jumping = 0.4;
            reshaped = true;
        } else if (m_session.outcome != Outcome::Lost) {
            endGame(Outcome::Lost);
        }
    } else if (entity.player && entity.isDynamic() && entity.collider && isLoose(body)) {
        Box box = m_cast.box(index, m_state);
        // Use a square that fits inside the circle.
        if (entity.collider->shape != ColliderShape::Box)
            box.size = Vec2(0.7, 0.7) * std::min(box.size.x, box.size.y);
        if (squeezeOf(m_physics, index, box) >= entity.player->crushDepth)
            kill(index, DeathCause::Crushed);
    }
    if (entity.health)
        setVariable(entity.health->variable,
                    isGone(index) ? 0 : std::max(0.0, entity.health->points - body.damage));
}

} // namespace dabble
