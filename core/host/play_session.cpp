#include "core/host/play_session.h"

#include "core/model/rules/rule_types.h"
#include "core/sim/judging.h"
#include "core/sim/screens/menus.h"

namespace dabble {
namespace {

bool answersPause(const std::vector<Shared<Entity>>& entities) {
    for (const Shared<Entity>& entity : entities)
        for (const Rule& rule : entity->rules)
            if (uses(rule.when, "action") && rule.action == "pause")
                return true;
    return false;
}

bool handlesPause(const Project& project) {
    const auto readsPause = [](const auto& entry) {
        return entry.second->code.actions().contains("pause");
    };
    return project.levels.contains(project.settings.pauseLevel) ||
           std::any_of(project.scripts.begin(), project.scripts.end(), readsPause) ||
           std::any_of(project.levels.begin(), project.levels.end(),
                       [](const auto& entry) { return answersPause(entry.second->entities); }) ||
           std::any_of(project.prefabs.begin(), project.prefabs.end(),
                       [](const auto& entry) { return answersPause(entry.second->parts); });
}

} // namespace

PlaySession::PlaySession(const Project& project, std::string_view storedProgress)
    : m_progress(project.settings, storedProgress),
      m_game(project, project.settings.titleLevel, m_progress.values()),
      m_canvas(static_cast<int>(project.settings.canvas.x),
               static_cast<int>(project.settings.canvas.y)),
      m_gameHandlesPause(handlesPause(project)), m_readsPointer(readsPointer(project)) {
    m_game.history().setBudget(0); // No one rewinds.
    m_strokes.follow(m_game.cast(), m_game.state());
}

bool PlaySession::isTimed() const {
    return rhythmEntityOf(m_game.cast()).has_value();
}

int PlaySession::advance(std::int64_t now, PadButtons buttons) {
    int ticks = 0;
    for (const std::int64_t end : m_clock.takeTicks(now, isTimed() && !m_isPaused)) {
        const auto [input, presses, key] = m_strokes.take(end, isTimed(), buttons);
        m_keyLabels.device = m_strokes.device();
        const bool holdsPause = input.holds(Action::Pause);
        if (!std::exchange(m_heldPause, holdsPause) && holdsPause && !gameHandlesPause())
            setPaused(!m_isPaused);
        if (m_isPaused)
            continue;
        ++ticks;
        m_game.setInput(input, presses);
        m_game.pressKey(key);
        // The world moves under a pointer that stays still.
        if ((m_readsPointer || showsChoices(m_game.cast(), m_game.state())) &&
            (m_pointer.button != PointerButton::Away || m_game.state().pointer.isPresent() ||
             !m_game.history().clicksAt(m_game.tick()).empty()))
            m_game.point({worldAtPixel(m_game.cast(), m_game.state(), m_pointer.position),
                          m_pointer.button});
        m_game.step();
        m_reporter.note(m_game.state(), m_game.events());
        if (m_game.events().changeControls()) {
            m_strokes.follow(m_game.cast(), m_game.state());
            m_controlsVersion = (m_controlsVersion + 1) % (1 << 30);
        }
    }
    return ticks;
}

void PlaySession::setPaused(bool paused) {
    m_isPaused = paused;
    m_game.mixer().setPaused(paused);
    m_controlsVersion = (m_controlsVersion + 1) % (1 << 30);
}

void PlaySession::click(Vec2 pixel) {
    if (m_isPaused)
        return setPaused(false);
    m_pointer.position = pixel;
    m_game.click(worldAtPixel(m_game.cast(), m_game.state(), pixel));
}

const Canvas& PlaySession::draw() {
    m_game.draw(m_canvas, {.keyLabels = &m_keyLabels, .zooms = true});
    return m_canvas;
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
        const Agility& agility = cast[player].agility.orDefault();
        add(agility.runAction);
        if (agility.dashDistance > 0)
            useful.hold(Action::Boost);
        add(settings.interactAction);
        if (cast[player].isFollower() || cast.level().topDown)
            continue;
        useful.hold(Action::Jump);
        if (!cast.liquids.empty())
            useful.hold(Action::Boost);
    }
    if (state.levelState.dialogue || state.levelState.over)
        useful.hold(Action::Jump);
    for (const std::size_t owner : cast.armed)
        for (const Weapon& weapon : cast.componentsOf(owner).weapons)
            if (weapon.fires == Firing::OnAction)
                add(weapon.action);
    if (!settings.pauseLevel.empty() && (!state.paused.empty() || !cast.players.empty() ||
                                         !cast.project().isScreen(cast.levelName())))
        useful.hold(Action::Pause);
    for (const std::size_t owner : cast.withRules)
        for (const Rule& rule : cast.componentsOf(owner).rules)
            if (uses(rule.when, "action"))
                add(rule.action);
    for (const std::string& name : cast.actionsReadByLua())
        add(name);
    if (const auto judge = rhythmEntityOf(cast))
        for (std::size_t i = 0; i < cast[*judge].rhythm->laneCount(); ++i)
            add(laneNames[i]);
    return useful;
}

} // namespace dabble
