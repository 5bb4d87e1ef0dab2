#pragma once

#include "app/player/overlay.h"
#include "core/host/play_session.h"

namespace dabble {

/// The desktop player's own commands, with their keys and their menu. A key that the game uses goes
/// to the game.
class PlayerControls {
public:
    /// What the commands change. The window follows it.
    struct State {
        bool isPaused = false;
        bool isFullScreen = false;
        int volume = 100; ///< From 0 to 100.
        bool isMuted = false;
        bool quits = false;
    };

    PlayerControls(PlaySession& session, State state);

    State& state() { return m_state; }

    /// `source` names the key for `keyUp`.
    void keyDown(const std::string& source, const KeyPress& key, bool isRepeat, std::int64_t time);
    void keyUp(const std::string& source, std::int64_t time);
    /// Takes the buttons that are down now, and returns those that the game may have.
    PadButtons filter(PadButtons down);
    void setPaused(bool paused);

    /// Empty unless the game is paused.
    std::vector<MenuLine> menu() const;
    std::size_t chosen() const { return m_chosen; }
    void choose(std::size_t line) { m_chosen = line; }
    void runChosen() { run(static_cast<Command>(m_chosen)); }
    /// What the last change of volume did. Reading it clears it.
    std::string takeNotice() { return std::exchange(m_notice, {}); }

private:
    /// In the menu's order.
    enum Command : std::uint8_t { Pause, FullScreen, Louder, Quieter, Mute, Quit, CommandCount };

    std::optional<Command> commandOf(const KeyPress& key) const;
    void run(Command command);
    void moveChoice(int lines);
    /// Whether the actions hold Pause, and the game will not answer that itself.
    bool pauses(Input actions) const;

    PlaySession& m_session;
    State m_state;
    std::size_t m_chosen = 0;
    PadButtons m_down = 0;
    PadButtons m_withheld = 0; ///< Went down for the menu, and have not come up since.
    std::string m_notice;
};

} // namespace dabble
