// Going from one level to another within a run.

#include "core/sim/sim.h"

namespace dabble {

void Sim::travel(const Departure& departure) {
    using Way = Departure::Way;
    Story story = m_state.story;
    story.hastyExits = m_state.scene.clock <= 1 ? story.hastyExits + 1 : 0;
    const Color fade = m_state.scene.fade();
    std::string arrival = departure.arrival;
    std::vector<PausedGame> paused = std::exchange(m_state.paused, {});
    if (departure.way == Way::Resume) {
        // Restore with the project that the game was paused in, which numbers its entities.
        const Project now = m_cast.snapshot();
        PausedGame& game = paused.front();
        game.state.tick = m_state.tick;
        game.state.input = m_state.input;
        game.state.pressed = {};
        game.state.story = std::move(story);
        restore(game.project, std::move(game.state));
        edit(now, {});
        m_events.arrived = true;
        return;
    }
    if (departure.way == Way::Pause) {
        m_state.contacts = m_physics.contacts();
        m_state.paused = {{m_cast.snapshot(), m_state}};
    } else if (departure.way == Way::Restart) {
        const SceneState& scene = paused.empty() ? m_state.scene : paused.front().state.scene;
        const Variables saved = startingVariables(m_cast.project().settings, story.variables);
        story.variables = scene.onArrival.variables;
        for (const Variable& variable : m_cast.project().settings.variables)
            if (variable.saved)
                story.variables[variable.name] = saved.at(variable.name);
        story.mission = scene.onArrival.mission;
        story.outcome = scene.onArrival.outcome;
        arrival = scene.arrivedAt;
    } else if (departure.way == Way::NewGame) {
        story.variables = startingVariables(m_cast.project().settings, story.variables);
        story.mission.clear();
        story.outcome = Outcome::Playing;
    }
    m_state.story = std::move(story);
    m_cast = Cast(m_cast.snapshot(), departure.level);
    begin(arrival);
    // A level that was faded out of fades into the next.
    m_state.scene.fadeFrom = fade;
    m_state.scene.fadeTo = Color::fromArgb(fade.argb() & 0xffffff);
    m_state.scene.fading = {0, ticksIn(0.4)};
    m_events.arrived = true;
}

} // namespace dabble
