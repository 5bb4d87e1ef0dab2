#include "core/host/play_session.h"

#include "core/model/rules/rule_types.h"
#include "core/sim/judging.h"

namespace dabble {

PlaySession::PlaySession(const Project& project, std::string_view storedProgress)
    : m_progress(project.settings, storedProgress),
      m_game(project, project.settings.titleLevel, m_progress.values()),
      m_canvas(static_cast<int>(project.settings.canvas.x),
               static_cast<int>(project.settings.canvas.y)) {
    m_game.history().setBudget(0); // No one rewinds.
    m_strokes.bind(bindingsOf(m_game.cast()));
}

bool PlaySession::isTimed() const {
    return rhythmEntityOf(m_game.cast()).has_value();
}

int PlaySession::advance(std::int64_t now, PadButtons buttons) {
    const std::vector<std::int64_t> ends = m_clock.takeTicks(now, isTimed());
    for (const std::int64_t end : ends) {
        const bool awaited = awaitsJump(m_game.state());
        const auto [input, presses] = m_strokes.take(end, isTimed());
        m_game.setInput({input.bits | m_strokes.actionsOf(buttons).bits}, presses);
        m_game.step();
        const Events& events = m_game.events();
        if (events.arrived || !events.changes.isEmpty() || awaited != awaitsJump(m_game.state())) {
            m_strokes.bind(bindingsOf(m_game.cast()));
            m_controlsVersion = (m_controlsVersion + 1) % (1 << 30);
        }
    }
    return static_cast<int>(ends.size());
}

void PlaySession::click(Vec2 pixel) {
    const Projection view(cameraCentre(m_game.cast(), m_game.state()), settings().pixelsPerUnit,
                          m_canvas.width(), m_canvas.height());
    m_game.click(view.toWorld(pixel));
}

const Canvas& PlaySession::draw() {
    m_game.draw(m_canvas, {.keyLabels = &m_keyLabels});
    return m_canvas;
}

bool awaitsJump(const SimState& state) {
    return state.levelState.dialogue || state.levelState.over;
}

Input usefulActions(const Cast& cast, const SimState& state) {
    const Settings& settings = cast.project().settings;
    Input useful;
    const auto add = [&](std::string_view name) {
        if (const auto action = actionNamed(name, settings.actions))
            useful.hold(*action);
    };
    for (const std::size_t player : cast.players) {
        useful.hold(Action::Left).hold(Action::Right).hold(Action::Up).hold(Action::Down);
        if (cast[player].isFollower() || cast.level().topDown)
            continue;
        useful.hold(Action::Jump);
        if (!cast.liquids.empty())
            useful.hold(Action::Boost);
    }
    if (awaitsJump(state))
        useful.hold(Action::Jump);
    if (!settings.pauseLevel.empty() && cast.levelName() != settings.titleLevel)
        useful.hold(Action::Pause);
    for (const std::size_t owner : cast.withRules)
        for (const Rule& rule : cast.componentsOf(owner).rules)
            if (uses(rule.when, "action"))
                add(rule.action);
    if (const auto judge = rhythmEntityOf(cast))
        for (std::size_t i = 0; i < cast[*judge].rhythm->laneCount(); ++i)
            add(laneNames[i]);
    return useful;
}

} // namespace dabble
