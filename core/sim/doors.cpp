// Save points, doors, and the other ways of leaving a level.

#include "core/sim/director.h"

namespace dabble {

void standAt(const Entity& entity, EntityState& body, const Box& place) {
    body.position = {place.centre.x, place.bounds().min.y + entity.transform.size.y / 2};
    body.velocity = body.propulsion = {};
    body.rotation = 0;
    body.moved = true;
    body.player = {.demise = body.player.demise, .returnsTo = body.player.returnsTo};
}

void Director::touchSavePoints(std::size_t player) {
    EntityState& body = m_state.entities[player];
    if (!isLoose(body))
        return;
    for (const std::size_t index : m_cast.checkpoints) {
        if (!overlap(index, player))
            continue;
        body.damage =
            m_cast[index].checkpoint->heals && !m_state.entities[index].reached ? 0 : body.damage;
        EntityState standing;
        standAt(m_cast[player], standing, m_cast.box(index, m_state));
        body.player.returnsTo = standing.position;
        for (const std::size_t other : m_cast.checkpoints)
            m_state.entities[other].reached = other == index;
    }
}

void Director::enterDoors(std::size_t player) {
    EntityState& body = m_state.entities[player];
    if (!isLoose(body) || !body.player.interacts)
        return;
    for (const std::size_t index : m_cast.doors) {
        const Door& door = *m_cast[index].door;
        if (!overlap(index, player) || !allHold(door.conditions, m_story.variables))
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

void Director::depart(Departure to) {
    using Way = Departure::Way;
    if (to.way == Way::Restart || to.way == Way::Resume)
        to.level =
            m_state.paused.empty() ? m_scene.level : m_state.paused.front().state.scene.level;
    if (to.way == Way::NewGame)
        to.level = m_cast.project().startLevel();
    const bool staying = (m_state.input.bits & Input::staying) != 0 && to.level != m_scene.level;
    if (!staying && m_cast.project().levels.contains(to.level) &&
        (to.way != Way::Resume || !m_state.paused.empty()))
        departure = std::move(to);
}

void Director::endGame(Outcome outcome) {
    const Settings& settings = m_cast.project().settings;
    m_story.outcome = outcome;
    m_story.mission.clear();
    depart(
        {Departure::Way::Level, outcome == Outcome::Won ? settings.winLevel : settings.loseLevel});
    m_scene.over = !departure;
}

} // namespace dabble
