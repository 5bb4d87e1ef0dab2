#pragma once

#include "core/game/game.h"
#include "core/sim/ghosts.h"
#include "editor/preview/audio_output.h"
#include "editor/preview/keyboard.h"

#include "editor/preview/gamepads.h"

#include <QTimer>

namespace dabble {

/// Runs a game against the wall clock, with the keyboard and the sound device.
class Playback : public QObject {
    Q_OBJECT

public:
    explicit Playback(QObject* parent = nullptr);

    /// The rehearsal, while there is one.
    Game& game() { return m_rehearsal ? *m_rehearsal : *m_game; }
    const Game& game() const { return m_rehearsal ? *m_rehearsal : *m_game; }
    Keyboard& keyboard() { return m_keyboard; }
    AudioOutput& audio() { return m_audio; }

    /// Starts the level from its first tick, playing or paused as before.
    void load(const Project& project, const std::string& level, const Variables& progress = {});
    void restart();
    /// The next frame shows it, and the game carries on.
    void setProject(const Project& project);
    void pin(const std::vector<std::string>& ids);

    /// Unless someone has the controls, gamepads are not heard and the game stays in its level.
    void setControlled(bool controlled) { m_controlled = controlled; }
    bool isPlaying() const { return m_playing; }
    void setPlaying(bool playing);
    /// Both pause.
    void stepForward();
    void stepBack();

    /// Plays it now, even while paused.
    void audition(const Shared<Sound>& sound);

    /// Sets the game aside and shows it playing one sequence, `ticks` from its start. It runs on
    /// from there if `running`. Using the game's own controls ends it.
    void rehearse(const SequenceId& sequence, std::int64_t ticks, bool running);
    void endRehearsal();
    /// None unless one is being rehearsed.
    std::optional<std::int64_t> rehearsedTicks() const;
    bool isRehearsalRunning() const { return m_rehearsalRunning; }
    void setOnionSkin(bool on);
    /// The poses before and after a rehearsal that is standing still, if onion skin is on.
    std::vector<Ghost> ghosts() const;

signals:
    /// The game would draw something else now.
    void frameChanged();
    void playingChanged();

private:
    void advance();
    void followAudio();
    void stepOnce();
    void startClock();

    std::unique_ptr<Game> m_game;
    std::unique_ptr<Game> m_rehearsal;
    SequenceId m_rehearsed;
    bool m_rehearsalRunning = false;
    bool m_onionSkin = false;
    std::vector<std::string> m_pinned;

    Keyboard m_keyboard;
    Gamepads m_gamepads;
    bool m_controlled = false;
    AudioOutput m_audio;
    QTimer m_timer;
    qint64 m_nextTickAt = 0; ///< By `steadyNanoseconds`.
    qint64 m_followedAt = 0; ///< When the sound device last set that.
    bool m_playing = false;
};

} // namespace dabble
