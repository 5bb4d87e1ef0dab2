#include "app/player/desktop_player.h"

#include "app/player/steady_time.h"
#include "core/devices/keyboard_layout.h"
#include "core/host/game_icon.h"
#include "core/host/key_names.h"

namespace dabble {
namespace {

constexpr std::int64_t millisecond = 1'000'000;

KeyPress pressOf(const SDL_Keysym& key) {
    const auto holds = [&](int modifier) { return (key.mod & modifier) != 0; };
    const std::map<SDL_Keycode, const char*> keypadArrows = {
        {SDLK_KP_4, "Left"}, {SDLK_KP_6, "Right"}, {SDLK_KP_8, "Up"}, {SDLK_KP_2, "Down"}};
    const bool isArrow = keypadArrows.contains(key.sym) && !holds(KMOD_NUM);
    return {.place = placeOfUsage(key.scancode),
            .label = isArrow ? keypadArrows.at(key.sym) : SDL_GetKeyName(key.sym),
            .ctrl = holds(KMOD_CTRL),
            .alt = holds(KMOD_ALT),
            .meta = holds(KMOD_GUI)};
}

/// Squaring the volume makes its steps sound about equal.
float gainOf(const PlayerControls::State& state) {
    return state.isMuted ? 0 : static_cast<float>(state.volume * state.volume) / 1e4F;
}

} // namespace

DesktopPlayer::DesktopPlayer(const Project& project, const PlayerOptions& options)
    : m_userData(project.settings), m_session(project, m_userData.progress()),
      m_display(project.settings.name,
                {static_cast<int>(project.settings.canvas.x),
                 static_cast<int>(project.settings.canvas.y)},
                options.scale, options.fullScreen),
      m_controls(m_session, {.isFullScreen = options.fullScreen,
                             .volume = options.volume.value_or(m_userData.volume())}) {
    m_session.keyLabels() = readKeyboardLayout();
    m_picture = &m_session.draw();
    show();
    m_display.setIcon(GameIcon(project).at(64));
    m_display.accelerate();
    m_speaker.setGain(gainOf(state()));
    m_gamepads.read();
    m_session.clock().start(m_pointerMovedAt = steadyNanoseconds());
}

void DesktopPlayer::run() {
    while (!state().quits) {
        // A picture waits for the display. Without one, wait for the next tick or an event.
        if (runFrame(steadyNanoseconds()))
            continue;
        const std::int64_t wait =
            state().isPaused ? tickNanoseconds : m_session.clock().nextDue() - steadyNanoseconds();
        SDL_WaitEventTimeout(nullptr,
                             static_cast<int>(std::clamp<std::int64_t>(wait / millisecond, 1, 50)));
    }
    m_userData.merge(m_session.progress(), m_session.game());
}

bool DesktopPlayer::runFrame(std::int64_t now) {
    const PlayerControls::State before = state();
    const std::size_t chosen = m_controls.chosen();
    for (SDL_Event event; SDL_PollEvent(&event) != 0;)
        handle(event, now);
    const PadButtons buttons = m_gamepads.read();
    const PadButtons played = m_controls.filter(m_isInBackground ? 0 : buttons);
    followControls(before, now);

    Game& game = m_session.game();
    if (const auto heard = m_speaker.heardAt(); heard && !state().isPaused && !before.isPaused)
        m_session.clock().follow(*heard, now);
    const bool hasStepped = !state().isPaused && m_session.advance(now, played) > 0;
    game.mixer().setPaused(state().isPaused);
    if (game.mixer().hasRequests())
        m_speaker.send(game.mixer().takeRequests());
    // A variable that changes on every tick is not worth a write to the disk each time.
    if (now - m_savedAt > 250 * millisecond && m_session.progress().isAhead(game)) {
        m_userData.merge(m_session.progress(), game);
        m_savedAt = now;
    }
    SDL_ShowCursor(!state().isFullScreen || state().isPaused ||
                   now - m_pointerMovedAt < 2000 * millisecond);
    if (!hasStepped && !m_isStale && chosen == m_controls.chosen())
        return false;
    m_picture = &m_session.draw();
    // SDL stamps a key as it is read. Waiting for the display would blur that by a frame.
    m_display.setSynchronised(!m_session.isTimed());
    show();
    return true;
}

void DesktopPlayer::followControls(const PlayerControls::State& before, std::int64_t now) {
    if (before.isPaused && !state().isPaused)
        m_session.clock().start(now);
    if (before.isFullScreen != state().isFullScreen)
        m_display.setFullScreen(state().isFullScreen);
    if (before.volume != state().volume)
        m_userData.setVolume(state().volume);
    m_speaker.setGain(gainOf(state()));
    const std::string shown = m_notice;
    if (m_userData.takeFailure()) {
        m_notice = translate("game", "Progress cannot be saved");
        m_noticeEnd = now + 4000 * millisecond;
    } else if (std::string notice = m_controls.takeNotice(); !notice.empty()) {
        m_notice = std::move(notice);
        m_noticeEnd = now + 1200 * millisecond;
    } else if (now > m_noticeEnd) {
        m_notice.clear();
    }
    m_isStale = m_isStale || shown != m_notice || before.isPaused != state().isPaused;
}

void DesktopPlayer::show() {
    const SDL_Point size = m_display.size();
    m_display.show(*m_picture, state().isPaused || !m_notice.empty()
                                   ? &m_overlay.draw(Vec2(size.x, size.y), m_controls.menu(),
                                                     m_controls.chosen(), m_notice)
                                   : nullptr);
    m_isStale = false;
}

void DesktopPlayer::handle(const SDL_Event& event, std::int64_t now) {
    switch (event.type) {
    case SDL_QUIT:
        m_controls.state().quits = true;
        break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        handleKey(event.key, now);
        break;
    case SDL_KEYMAPCHANGED:
        m_session.keyLabels() = readKeyboardLayout();
        break;
    case SDL_MOUSEMOTION:
        m_pointerMovedAt = now;
        point(event.motion.x, event.motion.y);
        if (state().isPaused)
            m_controls.choose(
                m_overlay
                    .lineAt(m_display.pixelAt(m_overlay.canvas(), event.motion.x, event.motion.y))
                    .value_or(m_controls.chosen()));
        break;
    case SDL_MOUSEBUTTONDOWN:
        handleClick(event.button);
        break;
    case SDL_MOUSEBUTTONUP:
        m_isPointerDown = m_isPointerDown && event.button.button == SDL_BUTTON_RIGHT;
        point(event.button.x, event.button.y);
        if (event.button.which == SDL_TOUCH_MOUSEID)
            m_session.losePointer();
        break;
    case SDL_WINDOWEVENT:
        handleWindow(event.window);
        break;
    default:
        break;
    }
}

void DesktopPlayer::handleKey(const SDL_KeyboardEvent& event, std::int64_t now) {
    const std::string source = std::to_string(event.keysym.scancode);
    const std::int64_t time = now - (SDL_GetTicks() - event.timestamp) * millisecond;
    if (event.type == SDL_KEYUP)
        m_controls.keyUp(source, time);
    else
        m_controls.keyDown(source, pressOf(event.keysym), event.repeat != 0, time);
}

void DesktopPlayer::handleClick(const SDL_MouseButtonEvent& event) {
    if (event.button == SDL_BUTTON_RIGHT) {
        m_controls.setPaused(!state().isPaused);
    } else if (!state().isPaused) {
        m_session.click(m_display.pixelAt(*m_picture, event.x, event.y));
        m_isPointerDown = true;
        point(event.x, event.y);
    } else if (const auto line =
                   m_overlay.lineAt(m_display.pixelAt(m_overlay.canvas(), event.x, event.y))) {
        m_controls.choose(*line);
        m_controls.runChosen();
    } else {
        m_controls.setPaused(false);
    }
}

void DesktopPlayer::point(int x, int y) {
    m_session.point(m_display.pixelAt(*m_picture, x, y), m_isPointerDown);
}

void DesktopPlayer::handleWindow(const SDL_WindowEvent& event) {
    m_isStale = true;
    m_isPointerDown = m_isPointerDown && event.event != SDL_WINDOWEVENT_FOCUS_LOST;
    if (!m_isPointerDown &&
        (event.event == SDL_WINDOWEVENT_LEAVE || event.event == SDL_WINDOWEVENT_FOCUS_LOST))
        m_session.losePointer();
    if (event.event == SDL_WINDOWEVENT_MINIMIZED)
        m_controls.setPaused(true);
    if (event.event != SDL_WINDOWEVENT_FOCUS_LOST && event.event != SDL_WINDOWEVENT_FOCUS_GAINED)
        return;
    m_isInBackground = event.event == SDL_WINDOWEVENT_FOCUS_LOST;
    if (m_isInBackground)
        m_session.strokes().releaseAll();
    m_userData.merge(m_session.progress(), m_session.game());
}

} // namespace dabble
