// Save points, doors, and the other ways of leaving a level.

#include "core/model/queries/world.h"
#include "core/sim/animation/frame_boxes.h"
#include "core/sim/player/moves_state.h"
#include "core/sim/rules/rule_runner.h"
#include "core/sim/screens/saved_games.h"

namespace dabble {

void standAt(const Entity& entity, EntityState& body, const Box& place) {
    body.teleportTo({place.centre.x, place.bounds().min.y + entity.transform.size.y / 2});
    body.velocity = body.propulsion = {};
    body.rotation = 0;
    body.moved = true;
    body.player = {.deathCause = body.player.deathCause,
                   .respawnPosition = body.player.respawnPosition};
}

bool RuleRunner::touchRespawnPoints(std::size_t player) {
    EntityState& body = m_state.entities[player];
    if (!isLoose(body))
        return false;
    bool touches = false;
    for (const std::size_t index : m_cast.respawnPoints) {
        if (!m_overlaps.meeting(index, player))
            continue;
        body.damage =
            m_cast[index].checkpoint->heals && !m_state.entities[index].reached ? 0 : body.damage;
        EntityState standing;
        standAt(m_cast.authored(player), standing,
                footholdAt(m_cast, m_state, player, m_cast.box(index, m_state)));
        body.player.respawnPosition = standing.position;
        for (const std::size_t other : m_cast.respawnPoints)
            m_state.entities[other].reached = other == index;
        touches = true;
    }
    return touches;
}

void RuleRunner::enterDoors(std::size_t player) {
    EntityState& body = m_state.entities[player];
    if (!isLoose(body) || !body.player.interacts)
        return;
    for (const std::size_t index : m_cast.doors) {
        const Door& door = *m_cast[index].door;
        if (!m_overlaps.meeting(index, player) ||
            testConditions(index, doorRule, door.conditions, m_cast.idOf(player)) !=
                door.conditions.size())
            continue;
        if (!door.level.empty() && door.level != m_levelState.level) {
            requestTransition({LevelTransition::Way::Level, door.level, door.target});
        } else {
            const auto target = m_cast.indexOf(door.target);
            standAt(m_cast.authored(player), body,
                    target ? footholdAt(m_cast, m_state, player, m_cast.box(*target, m_state))
                           : m_cast[player].transform.box());
            m_state.components.of<MovesState>().erase(m_cast.idOf(player));
            m_levelState.camera.jumping = 0;
            changes.displaced.push_back(player);
        }
        return;
    }
}

void RuleRunner::crossEdge(std::size_t player) {
    const Level& level = m_cast.level();
    const EntityState& body = m_state.entities[player];
    if (!liesInWorld(level) || !isLoose(body) || transition)
        return;
    const Vec2 place = level.world->position + Vec2(body.position.x, -body.position.y) *
                                                   m_cast.project().settings.pixelsPerUnit;
    if (worldAreaOf(level).meets({place, place}))
        return;
    for (const auto& [name, other] : m_cast.project().levels)
        if (shareWorld(level, *other) && worldAreaOf(*other).meets({place, place}) &&
            hasPlayer(*other))
            return requestTransition({.level = name, .walker = player});
}

void RuleRunner::requestTransition(LevelTransition to) {
    using Way = LevelTransition::Way;
    if (to.way == Way::Restart || to.way == Way::Resume)
        to.level = m_state.paused.empty() ? m_levelState.level
                                          : m_state.paused.front().state.levelState.level;
    if (to.way == Way::NewGame)
        to.level = m_cast.project().startLevel();
    if (to.way == Way::Continue)
        to.level = savedLevelOf(m_session);
    const bool staying =
        (m_state.input.bits & Input::staying) != 0 && to.level != m_levelState.level;
    if (!staying && m_cast.project().levels.contains(to.level) &&
        (to.way != Way::Resume || !m_state.paused.empty()))
        transition = std::move(to);
}

void RuleRunner::endGame(Outcome outcome) {
    if (m_session.outcome != Outcome::Playing)
        return;
    const Settings& settings = m_cast.project().settings;
    m_session.outcome = outcome;
    m_session.mission.clear();
    requestTransition({LevelTransition::Way::Level,
                       outcome == Outcome::Won ? settings.winLevel : settings.loseLevel});
    m_levelState.over = !transition;
}

} // namespace dabble
