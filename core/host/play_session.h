#pragma once

#include "core/host/play_reporter.h"
#include "core/host/saved_progress.h"
#include "core/host/strokes.h"
#include "core/host/tick_clock.h"

namespace dabble {

/// A shipped game as the desktop and the web players run it, from its title level on. The host adds
/// a picture, a sound device and somewhere to store progress. Times are the host's steady clock, in
/// nanoseconds.
class PlaySession {
public:
    PlaySession(const Project& project, std::string_view storedProgress);

    Game& game() { return m_game; }
    const Game& game() const { return m_game; }
    const Settings& settings() const { return m_game.cast().project().settings; }
    TickClock& clock() { return m_clock; }
    Strokes& strokes() { return m_strokes; }
    SavedProgress& progress() { return m_progress; }
    KeyLabels& keyLabels() { return m_keyLabels; }

    /// Whether the level judges the times of presses.
    bool isTimed() const;
    /// Changes when the actions that are of use, or their keys, may have.
    int controlsVersion() const { return m_controlsVersion; }

    /// Whether the game has a pause level, a rule for the pause action or a menu to go back from.
    /// If not, that action pauses the session, and it or a click resumes.
    bool gameHandlesPause() const {
        return m_gameHandlesPause || !m_game.state().levelState.menus.opened.empty();
    }
    bool isPaused() const { return m_isPaused; }

    /// Takes the ticks that are due, and returns how many.
    int advance(std::int64_t now, PadButtons buttons);
    /// A click at a pixel of the picture.
    void click(Vec2 pixel);
    /// The pointer is over a pixel of the picture from now on.
    void point(Vec2 pixel, bool isDown) {
        m_pointer = {pixel, isDown ? PointerButton::Down : PointerButton::Up};
    }
    /// The finger has been lifted, or the mouse has left.
    void losePointer() { m_pointer.button = PointerButton::Away; }
    /// The canvas is valid until the next call.
    const Canvas& draw();

private:
    void setPaused(bool paused);

    SavedProgress m_progress;
    Game m_game;
    TickClock m_clock{TickClock::displayLeeway};
    Strokes m_strokes;
    KeyLabels m_keyLabels;
    Canvas m_canvas;
    PlayReporter m_reporter;
    PointerInput m_pointer; ///< In pixels.
    bool m_gameHandlesPause;
    bool m_readsPointer;
    bool m_isPaused = false;
    bool m_heldPause = false;
    int m_controlsVersion = 0;
};

/// The actions that would do something now.
Input usefulActions(const Cast& cast, const SimState& state);

} // namespace dabble
