// Hazards, damage, death and respawning.

#include "core/sim/animation/animation.h"
#include "core/sim/animation/frame_boxes.h"
#include "core/sim/physics/footing.h"
#include "core/sim/player/moves_state.h"
#include "core/sim/rules/kill_plane.h"
#include "core/sim/rules/rule_runner.h"
#include "core/sim/shots.h"

namespace dabble {

namespace {

/// One swing of a melee attack.
struct SwingState {
    static constexpr std::string_view component = "hazard";

    double seconds = 0; ///< Into the sequence, in the last step.
    std::set<std::string> struck;

    bool operator==(const SwingState&) const = default;
};

/// Whether a melee hazard hurts while an entity in that state is so far into its sequence.
bool isAttackOf(const Hazard& hazard, const Sprite& sprite, const EntityState& pose,
                double seconds) {
    if (!hazard.box.empty() && !sprite.frames[shownFrame(sprite, pose)].findBox(hazard.box))
        return false;
    const Sequence* playing = playingSequence(sprite, pose);
    return hazard.sequence.empty() ||
           (playing && motionOf(sprite, *playing) == hazard.sequence && seconds >= hazard.from &&
            seconds < (hazard.until > 0 ? hazard.until : playing->duration()));
}

/// A box that never goes away is no swing, and hurts for as long as it touches.
bool isInEveryStep(const std::string& box, const Sprite& sprite, const Sequence* playing) {
    return !playing ||
           std::all_of(playing->steps.begin(), playing->steps.end(), [&](const Step& step) {
               return sprite.frames[static_cast<std::size_t>(step.frame)].findBox(box) != nullptr;
           });
}

} // namespace

std::optional<Touch> RuleRunner::wallAhead(std::size_t index, Vec2 from, Vec2 to,
                                           Solids::Kinds kinds) const {
    const Solids& solids = m_physics.solids();
    auto hit = solids.firstHit(index, from, to, kinds);
    while (hit && areFriendly(m_cast, m_state, index, hit->other)) {
        const double passed = hit->gap + 1e-3; // A ray ignores what it starts in.
        hit = passed < length(to - from)
                  ? solids.firstHit(index, from + normalized(to - from) * passed, to, kinds)
                  : std::nullopt;
        if (hit)
            hit->gap += passed;
    }
    return hit;
}

bool RuleRunner::isSwinging(std::size_t index) {
    const Hazard& hazard = *m_cast.componentsOf(index).hazard;
    auto& swings = m_state.components.of<SwingState>();
    for (std::optional at = index; at; at = m_cast.hierarchy().parentOf(*at)) {
        const Sprite* sprite = m_cast.authoredSprite(*at);
        if (!sprite)
            continue;
        const Sequence* playing = playingSequence(*sprite, m_state.entities[*at]);
        const double seconds =
            playing ? playing->timeAt(m_state.entities[*at].sequenceTicks) + 1e-9 : 0;
        if (!isAttackOf(hazard, *sprite, m_state.entities[*at], seconds))
            continue;
        SwingState& swing = swings[m_cast.idOf(index)];
        const bool wrapped = std::exchange(swing.seconds, seconds) > seconds && playing &&
                             playing->mode != PlayMode::PingPong;
        if (wrapped || (hazard.sequence.empty() && isInEveryStep(hazard.box, *sprite, playing)))
            swing.struck.clear();
        return true;
    }
    swings.erase(m_cast.idOf(index));
    return false;
}

const std::string& RuleRunner::victimTagOf(std::size_t index) const {
    static const std::string enemies(anyEnemy);
    const Hazard& hazard = *m_cast.componentsOf(index).hazard;
    if (!hazard.tag.empty())
        return hazard.tag;
    if (const Shot* shot = shotOf(m_cast, m_state, index))
        return shot->tag;
    return hazard.isMelee() && m_cast.componentsOf(m_cast.carrierOf(index)).player ? enemies
                                                                                   : hazard.tag;
}

std::optional<Touch> RuleRunner::flyToWall(std::size_t index) {
    EntityState& body = m_state.entities[index];
    // A new projectile has made its first move without looking ahead.
    Vec2 from = body.previous;
    Vec2 to = body.position;
    auto wall =
        m_overlaps.isNew(index) ? wallAhead(index, from, to, Solids::Kinds::Scenery) : std::nullopt;
    if (!wall) {
        from = std::exchange(to, body.position + body.velocity * secondsPerTick);
        wall = wallAhead(index, from, to, Solids::Kinds::Walls);
    }
    if (wall)
        body.position = from + normalized(to - from) * wall->gap;
    return wall;
}

void RuleRunner::applyHazard(std::size_t index) {
    const Entity& entity = m_cast.componentsOf(index);
    const Hazard& hazard = *entity.hazard;
    const bool isMelee = hazard.isMelee();
    if (isGone(index) || m_state.entities[index].pinned || (isMelee && !isSwinging(index)))
        return;
    const std::string tag = victimTagOf(index);
    const std::optional<Touch> wall = hazard.spent ? flyToWall(index) : std::nullopt;

    // Solids rest slightly apart, so a solid hazard reaches a little past its collider.
    const bool isSolid = entity.collider && hazard.box.empty();
    const double inset = hazard.box.empty() ? hazard.inset : 0;
    auto& victims = m_overlaps.meetings(index, tag, isSolid ? -0.03 : inset, true);
    const auto addVictim = [&](std::uint32_t other) {
        if (other != terrainEntity && m_cast.hasTag(other, tag) &&
            hurtBoxOf(m_cast, m_state, other) &&
            std::none_of(victims.begin(), victims.end(),
                         [&](const auto& victim) { return victim.entity == other; }))
            victims.push_back({other, 1});
    };
    if (isSolid)
        for (const Impact& impact : impactsOn(m_state, index))
            addVictim(impact.other);
    if (wall)
        addVictim(wall->other);
    if (isMelee) {
        std::set<std::string>& struck =
            m_state.components.of<SwingState>()[m_cast.idOf(index)].struck;
        std::erase_if(victims, [&](const auto& victim) {
            return m_cast.carrierOf(victim.entity) == m_cast.carrierOf(index) ||
                   !struck.insert(m_cast.idOf(victim.entity)).second;
        });
    }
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
        bodyOf(m_cast, m_state, victim).bounds().min.y - body.velocity.y * secondsPerTick;
    const bool sideOn = !m_cast.level().topDown;
    if (danger.stompable && sideOn && m_cast.componentsOf(victim).player &&
        body.velocity.y <= source.velocity.y + 0.5 &&
        solesBefore >= bodyOf(m_cast, m_state, hazard).centre.y) {
        dealDamage(hazard, 1, DeathCause::Hazard);
        body.velocity.y = danger.stompBounce;
        // A low jump has little gravity, under which the rebound would go far too high.
        body.player.jumpGravity =
            std::max(body.player.jumpGravity, std::abs(m_cast.level().pull().y));
        body.player.stance = body.liquid == noIndex ? Stance::Airborne : Stance::Suspended;
        body.player.cuttable = false;
        body.propulsion = {};
        MovesState& moves = m_state.components.of<MovesState>()[m_cast.idOf(victim)];
        moves.airJumps = moves.airDashes = moves.dashTicks = 0;
        return;
    }
    hurt(victim, danger, source.position);
    if (danger.spent)
        kill(hazard, DeathCause::Hazard);
}

void RuleRunner::touchHazardTiles(std::size_t player) {
    static const Hazard danger;
    const std::optional<Box> box =
        isGone(player) || transition ? std::nullopt : hurtBoxOf(m_cast, m_state, player);
    if (const auto tile = box ? m_physics.solids().terrain().findRole(TileRole::Hazard,
                                                                      box->bounds(), danger.inset)
                              : std::nullopt)
        hurt(player, danger, tile->centre());
}

void RuleRunner::hurt(std::size_t victim, const Hazard& danger, Vec2 source) {
    if (dealDamage(victim, danger.damage, DeathCause::Hazard) && !isGone(victim) &&
        m_cast.componentsOf(victim).isDynamic()) {
        EntityState& body = m_state.entities[victim];
        // A victim on land is always thrown up a little, or the ground would hold it.
        Vec2 away = body.position - source;
        if ((body.liquid == noIndex && !m_cast.level().topDown) || length(away) == 0)
            away = {away.x < 0 ? -0.6 : 0.6, 0.8};
        body.velocity = away * (danger.knockback / length(away));
        body.propulsion = {};
        body.awake = true;
        body.patrol.grounded = false;
        body.player.stance = body.liquid == noIndex ? Stance::Airborne : Stance::Suspended;
        body.player.jumping = body.player.leaping = false;
        body.player.coyoteTicks = 0;
    }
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
    if (damage > 0) {
        m_events.hurts.push_back({m_cast.idOf(index), damage});
        if (m_cast.componentsOf(index).flash.orDefault().whenHurt)
            body.motions.flash = 1;
    }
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
    body.position.y += body.player.crouch.value_or(0) / 2;
    m_state.components.of<MovesState>().erase(m_cast.idOf(index));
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

void RuleRunner::breathe(std::size_t player) {
    const Agility& agility = m_cast.componentsOf(player).agility.orDefault();
    const EntityState& body = m_state.entities[player];
    if (agility.breath == 0 || isGone(player) || body.pinned || m_levelState.dialogue)
        return;
    MovesState& moves = m_state.components.of<MovesState>()[m_cast.idOf(player)];
    const bool isUnder =
        body.liquid != noIndex && bodyOf(m_cast, m_state, player).bounds().max.y < body.surface;
    if (!isUnder || moves.breathUsed < agility.breath - 1e-9) {
        const double regained =
            agility.breath * secondsPerTick / std::max(agility.breathRecovery, secondsPerTick);
        moves.breathUsed = std::clamp(moves.breathUsed + (isUnder ? secondsPerTick : -regained),
                                      0.0, agility.breath);
        moves.drowningTicks = 0;
    } else if (--moves.drowningTicks <= 0) {
        moves.drowningTicks = static_cast<int>(ticksIn(agility.drowningInterval));
        // Nothing shields a swimmer from drowning, and it must not keep one from the surface.
        const int stunTicks = body.stunTicks;
        m_state.entities[player].safeTicks = 0;
        dealDamage(player, 1, DeathCause::Drowned);
        m_state.entities[player].stunTicks =
            std::min(m_state.entities[player].stunTicks, stunTicks);
    }
}

void RuleRunner::updateHealth(std::size_t index) {
    if (m_cast.componentsOf(index).player)
        breathe(index);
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
        Box box = bodyOf(m_cast, m_state, index);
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
