#pragma once

#include "core/game/game.h"
#include "core/game/trace.h"
#include "core/sim/ghosts.h"
#include "editor/jobs/clock.h"
#include "editor/preview/audio_output.h"
#include "editor/preview/gamepads.h"
#include "editor/preview/keyboard.h"
#include "editor/preview/retuner.h"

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
    /// The same, with the player at that place.
    void restartAt(Vec2 world);
    /// Plays a replay's run up to `tick`, and pauses there.
    void showReplay(const Replay& replay, std::int64_t tick);
    /// The next frame shows it. In play the game carries on; paused or looping, it applies from the
    /// start of `stretch()`, unless it puts a body down.
    void setProject(const Project& project);
    void pin(const std::vector<std::string>& ids);

    /// Unless someone has the controls, gamepads are not heard and the game stays in its level.
    /// They also end a loop, and play on from a past tick in place of what was recorded after it.
    void setControlled(bool controlled);
    bool isPlaying() const { return m_playing; }
    void setPlaying(bool playing);
    /// Both pause.
    void stepForward();
    void stepBack();

    const History& history() const { return m_retuner.history(); }
    /// The history and the undo steps, which hold that much, share one budget.
    void leaveRoomForUndo(std::size_t bytes);
    const Retuner& retuner() const { return m_retuner; }
    /// Pauses, and shows the run as it was at that tick.
    void seek(std::int64_t tick);
    /// Whether the next step takes its input from the recording.
    bool isReplaying() const;
    /// The run so far, with no expectations. None if it is too long to be held whole.
    std::optional<Replay> recording() const;
    /// What trails cover: the loop, or else the time around the playhead.
    Stretch stretch() const;
    void setStretchTicks(std::int64_t ticks);
    const std::optional<Stretch>& loop() const { return m_loop; }
    /// It is cut to the recorded run, and to a minute.
    void setLoop(std::optional<Stretch> loop);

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
    void loopChanged();
    /// Another run began.
    void loaded();
    /// An edit is about to change the past, and with it the camera's place.
    void retuning();

private:
    void advance();
    void followAudio();
    void stepOnce();
    void startClock();
    void begin(std::unique_ptr<Run> run, Replay origin);
    void catchUp();
    void refreshRehearsal();

    std::unique_ptr<Game> m_game;
    Retuner m_retuner{m_game};
    Project m_project; ///< The user's. In the past, the game may have an older one.
    Replay m_origin;   ///< Where the run began.
    std::size_t m_historyBudget = History::defaultBudget;
    std::optional<Stretch> m_loop;
    std::int64_t m_stretchTicks = std::int64_t{10} * ticksPerSecond;
    std::unique_ptr<Game> m_rehearsal;
    SequenceId m_rehearsed;
    bool m_rehearsalRunning = false;
    bool m_onionSkin = false;
    std::vector<std::string> m_pinned;

    Keyboard m_keyboard;
    Gamepads m_gamepads;
    bool m_controlled = false;
    AudioOutput m_audio;
    Timer m_timer;
    qint64 m_nextTickAt = 0; ///< By `clockNanoseconds`.
    qint64 m_followedAt = 0; ///< When the sound device last set that.
    bool m_playing = false;
};

} // namespace dabble
