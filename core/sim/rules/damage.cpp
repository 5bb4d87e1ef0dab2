// Hazards, damage, death and respawning.

#include "core/sim/physics/footing.h"
#include "core/sim/rules/kill_plane.h"
#include "core/sim/rules/rule_runner.h"

namespace dabble {

std::optional<Touch> RuleRunner::flyToWall(std::size_t index) {
    EntityState& body = m_state.entities[index];
    const Solids& solids = m_physics.solids();
    // A new projectile has made its first move without looking ahead.
    Vec2 from = body.previous;
    Vec2 to = body.position;
    auto wall = m_overlaps.isNew(index) ? solids.firstHit(index, from, to, Solids::Kinds::Scenery)
                                        : std::nullopt;
    if (!wall) {
        from = std::exchange(to, body.position + body.velocity * secondsPerTick);
        wall = solids.firstHit(index, from, to, Solids::Kinds::Walls);
    }
    if (wall)
        body.position = from + normalized(to - from) * wall->gap;
    return wall;
}

void RuleRunner::applyHazard(std::size_t index) {
    const Entity& entity = m_cast.componentsOf(index);
    const Hazard& hazard = *entity.hazard;
    if (isGone(index) || m_state.entities[index].pinned)
        return;
    const std::optional<Touch> wall = hazard.spent ? flyToWall(index) : std::nullopt;

    // Solids rest slightly apart, so a solid hazard reaches a little past its collider.
    auto& victims = m_overlaps.meetings(index, hazard.tag, entity.collider ? -0.03 : hazard.inset);
    const auto addVictim = [&](std::uint32_t other) {
        if (other != terrainEntity && m_cast.hasTag(other, hazard.tag) &&
            std::none_of(victims.begin(), victims.end(),
                         [&](const auto& victim) { return victim.entity == other; }))
            victims.push_back({other, 1});
    };
    if (entity.collider)
        for (const Impact& impact : impactsOn(m_state, index))
            addVictim(impact.other);
    if (wall)
        addVictim(wall->other);
    if (hazard.spent && victims.size() > 1)
        std::stable_sort(victims.begin(), victims.end(),
                         [](const auto& a, const auto& b) { return a.time < b.time; });
    for (const auto& [victim, time] : victims)
        if (!isGone(index) && !isGone(victim))
            strike(index, victim);

    if (hazard.spent && !isGone(index) &&
        (wall || (entity.isDynamic() &&
                  (!impactsOn(m_state, index).empty() || !m_physics.touches(index).empty()))))
        m_crashed.push_back(index);
}

void RuleRunner::strike(std::size_t hazard, std::size_t victim) {
    const Hazard& danger = *m_cast.componentsOf(hazard).hazard;
    const EntityState& source = m_state.entities[hazard];
    EntityState& body = m_state.entities[victim];
    const double solesBefore =
        m_cast.box(victim, m_state).bounds().min.y - body.velocity.y * secondsPerTick;
    const bool sideOn = !m_cast.level().topDown;
    if (danger.stompable && sideOn && m_cast.componentsOf(victim).player &&
        body.velocity.y <= source.velocity.y + 0.5 && solesBefore >= source.position.y) {
        dealDamage(hazard, 1, DeathCause::Hazard);
        body.velocity.y = danger.stompBounce;
        body.player.stance = body.liquid == noIndex ? Stance::Airborne : Stance::Suspended;
        body.player.cuttable = false;
        body.propulsion = {};
        return;
    }
    if (dealDamage(victim, danger.damage, DeathCause::Hazard) && !isGone(victim) &&
        m_cast.componentsOf(victim).isDynamic()) {
        // A victim on land is always thrown up a little, or the ground would hold it.
        Vec2 away = body.position - source.position;
        if ((body.liquid == noIndex && sideOn) || length(away) == 0)
            away = {away.x < 0 ? -0.6 : 0.6, 0.8};
        body.velocity = away * (danger.knockback / length(away));
        body.propulsion = {};
        body.awake = true;
        body.patrol.grounded = false;
        body.player.stance = body.liquid == noIndex ? Stance::Airborne : Stance::Suspended;
        body.player.jumping = body.player.leaping = false;
        body.player.coyoteTicks = 0;
    }
    if (danger.spent)
        kill(hazard, DeathCause::Hazard);
}

bool RuleRunner::dealDamage(std::size_t index, double damage, DeathCause cause) {
    admit(); // A condition of a Hurt rule would otherwise do that, and move `body`.
    EntityState& body = m_state.entities[index];
    const std::optional<Health>& health = m_cast.componentsOf(index).health;
    // A player who is being spoken to cannot dodge.
    const bool spared = body.safeTicks > 0 || body.pinned ||
                        (m_cast.componentsOf(index).player && m_levelState.dialogue);
    if (isGone(index) || (damage >= 0 && spared))
        return false;
    if (damage > 0)
        m_events.hurts.push_back({m_cast.idOf(index), damage});
    if (body.host.driven && m_cast.componentsOf(index).player)
        return false; // The host decides how its player lives and dies.
    body.damage = std::max(0.0, body.damage + damage);
    if (damage > 0)
        testTriggers(index, TriggerMoment::Hurt, {});
    if (damage > 0 && (!health || body.damage >= health->points - 1e-9)) {
        kill(index, cause);
    } else if (damage >= 0 && health) {
        body.safeTicks = static_cast<int>(ticksIn(health->invulnerability)) + 1;
        body.stunTicks = static_cast<int>(ticksIn(health->stun)) + 1;
    }
    return true;
}

void RuleRunner::kill(std::size_t index, DeathCause cause) {
    if (isGone(index))
        return;
    testTriggers(index, TriggerMoment::Death, {});
    if (!m_cast.componentsOf(index).player) {
        remove(index);
        return;
    }
    EntityState& body = m_state.entities[index];
    body.player = {.stance = Stance::Dead,
                   .deathCause = cause,
                   .respawnPosition = body.player.respawnPosition};
    body.velocity = body.propulsion = {};
    body.safeTicks = body.stunTicks = 0;
    m_events.marks.push_back({MarkerKind::Death, m_cast.idOf(index)});
    changes.displaced.push_back(index);
}

void RuleRunner::dropFallen() {
    for (const std::size_t index : fallenOut(m_cast, m_state)) {
        if (m_cast.componentsOf(index).player)
            kill(index, DeathCause::Fell);
        else
            remove(index);
    }
}

void RuleRunner::updateHealth(std::size_t index) {
    const Entity& entity = m_cast.componentsOf(index);
    EntityState& body = m_state.entities[index];
    body.safeTicks = std::max(0, body.safeTicks - 1);
    body.stunTicks = std::max(0, body.stunTicks - 1);
    if (entity.player && body.isDead() &&
        body.player.deadTicks++ >= ticksIn(entity.player->respawnDelay)) {
        // Once the game is won or lost, a death cannot change that, and so costs nothing.
        if (entity.player->respawns || m_session.outcome != Outcome::Playing) {
            standAt(entity, body,
                    {body.player.respawnPosition.value_or(m_cast.startOf(index)),
                     entity.transform.size});
            body.damage = 0;
            body.safeTicks =
                entity.health ? static_cast<int>(ticksIn(entity.health->invulnerability)) : 0;
            m_levelState.camera.jumping = 0.4;
            changes.displaced.push_back(index);
        } else {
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
    if (entity.health && !entity.health->variable.empty())
        setVariable({.self = index}, entity.health->variable,
                    isGone(index) ? 0 : std::max(0.0, entity.health->points - body.damage));
}

} // namespace dabble
