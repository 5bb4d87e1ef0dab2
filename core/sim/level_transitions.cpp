// Going from one level to another within a run.

#include "core/sim/player/moves_state.h"
#include "core/sim/screens/saved_games.h"
#include "core/sim/sim.h"

namespace dabble {

void Sim::walkInto(const std::string& level, std::size_t walker) {
    const EntityState before = m_state.entities[walker];
    const MovesState moves = m_state.components.of<MovesState>()[m_cast.idOf(walker)];
    const Vec2 origin = m_cast.level().world->position;
    m_cast = Cast(m_cast.snapshot(), level);
    const Vec2 shift =
        (origin - m_cast.level().world->position) / m_cast.project().settings.pixelsPerUnit;
    begin({}, [&] {
        for (const std::size_t player : m_cast.players) {
            EntityState& body = m_state.entities[player];
            body.teleportTo(before.position + Vec2(shift.x, -shift.y));
            body.velocity = before.velocity;
            body.propulsion = before.propulsion;
            body.rotation = before.rotation;
            body.heading = before.heading;
            body.mirrored = before.mirrored;
            body.damage = before.damage;
            body.safeTicks = before.safeTicks;
            body.player = before.player;
            body.player.lastStood.reset();
            // One who came in through the air may be over a pit, and so returns to the level's
            // start.
            body.player.respawnPosition = body.player.stance == Stance::Grounded
                                              ? std::optional(body.position)
                                              : std::nullopt;
            m_state.components.of<MovesState>()[m_cast.idOf(player)] = moves;
        }
    });
}

void Sim::changeLevel(const LevelTransition& transition) {
    using Way = LevelTransition::Way;
    SessionState session = m_state.session;
    session.instantExits = m_state.levelState.clock <= 1 ? session.instantExits + 1 : 0;
    const Color fade = m_state.levelState.fade();
    const bool isPlayed = !m_cast.project().isScreen(m_cast.levelName());
    std::string arrival = transition.arrival;
    std::vector<PausedGame> paused = std::exchange(m_state.paused, {});
    if (transition.way == Way::Resume) {
        // Restore with the project that the game was paused in, which numbers its entities.
        const Project now = m_cast.snapshot();
        PausedGame& game = paused.front();
        game.state.tick = m_state.tick;
        game.state.input = m_state.input;
        game.state.pressed = {};
        game.state.pointer = m_state.pointer;
        game.state.session = std::move(session);
        restore(game.project, std::move(game.state));
        edit(now, {});
        m_events.arrived = m_events.resumed = true;
        return;
    }
    if (transition.way == Way::Pause) {
        m_state.contacts = m_physics.contacts(m_state);
        m_state.paused = {{m_cast.snapshot(), m_state}};
    } else if (transition.way == Way::Restart) {
        const LevelState& levelState =
            paused.empty() ? m_state.levelState : paused.front().state.levelState;
        const Variables saved = startingVariables(m_cast.project().settings, session.variables);
        session.variables = levelState.onArrival.variables;
        for (const Variable& variable : m_cast.project().settings.variables)
            if (variable.saved)
                session.variables[variable.name] = saved.at(variable.name);
        session.mission = levelState.onArrival.mission;
        session.outcome = levelState.onArrival.outcome;
        session.levelMemories = levelState.onArrival.levelMemories;
        arrival = levelState.arrivedAt;
    } else if (transition.way == Way::NewGame || transition.way == Way::Continue) {
        session.variables = startingVariables(m_cast.project().settings, session.variables);
        session.mission.clear();
        session.outcome = Outcome::Playing;
        session.levelMemories.clear();
        if (transition.way == Way::Continue)
            arrival = loadGame(m_cast.project().settings, session);
    } else if (m_cast.project().settings.remembersLevels && isPlayed) {
        session.levelMemories[m_cast.levelName()] = memoryOf(m_cast, m_state);
    } else {
        session.levelMemories.erase(m_cast.levelName());
    }
    m_state.session = std::move(session);
    if (transition.walker) {
        walkInto(transition.level, *transition.walker);
    } else {
        m_cast = Cast(m_cast.snapshot(), transition.level);
        begin(arrival);
    }
    if (transition.way == Way::Continue)
        recallArrival(m_state);
    if (m_cast.project().settings.autosaves &&
        (transition.way == Way::NewGame || (transition.way == Way::Level && isPlayed)))
        saveGame(m_cast, m_state);
    // A level that was faded out of fades into the next.
    m_state.levelState.fadeFrom = fade;
    m_state.levelState.fadeTo = Color::fromArgb(fade.argb() & 0xffffff);
    m_state.levelState.fading = {0, ticksIn(0.4)};
    m_events.arrived = true;
}

} // namespace dabble
