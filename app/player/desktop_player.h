#pragma once

#include "app/player/display.h"
#include "app/player/options.h"
#include "app/player/player_controls.h"
#include "app/player/steady_time.h"
#include "app/player/user_data.h"
#include "core/devices/gamepads.h"
#include "core/devices/speaker.h"

namespace dabble {

/// A game in a window: it joins the session to SDL's events, the display, the sound device and the
/// user's folder.
class DesktopPlayer {
public:
    /// Opens the window and shows the first picture. Throws `Error`.
    DesktopPlayer(const Project& project, const PlayerOptions& options);

    /// Plays until the user quits.
    void run();
    /// Handles the events that have come, takes the ticks due by `now`, and shows the result.
    /// Returns whether anything was shown.
    bool runFrame(std::int64_t now);

    PlaySession& session() { return m_session; }
    Display& display() { return m_display; }
    const PlayerControls::State& state() { return m_controls.state(); }

private:
    void handle(const SDL_Event& event, std::int64_t now);
    void handleKey(const SDL_KeyboardEvent& event, std::int64_t now);
    void handleClick(const SDL_MouseButtonEvent& event);
    /// The mouse is at this place in the window.
    void point(int x, int y);
    void handleWindow(const SDL_WindowEvent& event);
    /// Carries out what the controls have changed since `before`.
    void followControls(const PlayerControls::State& before, std::int64_t now);
    void show();

    UserData m_userData;
    PlaySession m_session;
    Display m_display;
    PlayerControls m_controls;
    Overlay m_overlay;
    Speaker m_speaker{steadyNanoseconds};
    Gamepads m_gamepads;
    const Canvas* m_picture = nullptr;
    bool m_isStale = false; ///< The window needs painting, though no tick has passed.
    bool m_isPointerDown = false;
    bool m_isInBackground = false;
    std::string m_notice;
    std::int64_t m_noticeEnd = 0;
    std::int64_t m_savedAt = 0;
    std::int64_t m_pointerMovedAt = 0;
};

} // namespace dabble
