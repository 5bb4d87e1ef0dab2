#pragma once

#include "core/devices/gamepads.h"
#include "core/game/analysis/trace.h"
#include "core/game/game.h"
#include "core/host/tick_clock.h"
#include "core/sim/animation/onion_skins.h"
#include "editor/jobs/clock.h"
#include "editor/preview/audio_output.h"
#include "editor/preview/keyboard.h"
#include "editor/preview/retuner.h"

namespace dabble {

/// Runs a game against the wall clock, with the keyboard and the sound device.
class Playback : public QObject {
    Q_OBJECT

public:
    explicit Playback(QObject* parent = nullptr);

    /// The game to show: the rehearsal (see `rehearse`) if there is one, or else the real game.
    Game& game() { return m_rehearsal ? *m_rehearsal : *m_game; }
    const Game& game() const { return m_rehearsal ? *m_rehearsal : *m_game; }
    Keyboard& keyboard() { return m_keyboard; }
    AudioOutput& audio() { return m_audio; }

    /// Starts the level from its first tick, playing or paused as before.
    void load(const Project& project, const std::string& level);
    void restart();
    /// Restarts the level with the player at `world`.
    void restartAt(Vec2 world);
    /// Plays a replay's run up to `tick`, and pauses there. The user's own run is set aside.
    void showReplay(const Replay& replay, std::int64_t tick);
    /// Plays a replay from `tick`, and pauses at its end unless the user takes control.
    void watchReplay(const Replay& replay, std::int64_t tick);
    bool hasRunSetAside() const { return m_setAside.has_value(); }
    bool isOwnRun() const { return m_isOwnRun; }
    /// Brings back the run that `showReplay` set aside, paused where it was left.
    void returnToOwnRun();
    /// Applies an edited project, which the next frame shows. During play the edit applies from the
    /// current tick. While paused or looping it applies from the start of `stretch()`, unless it
    /// places a body.
    void setProject(const Project& edited);
    /// While this is set, such edits apply from that tick instead.
    void setRetuneStart(std::optional<std::int64_t> tick) { m_retuneStart = tick; }
    void pin(const std::vector<std::string>& ids);

    /// Sets whether the user is controlling the game. If not, gamepads are ignored and the game
    /// stays in its level. Taking control ends a loop, and playing from a past tick then replaces
    /// what was recorded after that tick.
    void setControlled(bool controlled);
    /// Whether any rule or script may read the pointer.
    bool gameReadsPointer() const;
    /// The same, or a menu or a dialogue is showing.
    bool gameTakesPointer() const;
    /// Where the pointer is from the next step on. It counts as away unless the user is in control.
    void point(PointerInput pointer) { m_pointer = pointer; }

    bool isPlaying() const { return m_playing; }
    void setPlaying(bool playing);
    /// `stepForward` and `stepBack` both pause the game.
    void stepForward();
    void stepBack();

    const History& history() const { return m_retuner.history(); }
    /// Shrinks the rewind history's budget by the `bytes` that undo steps use: the two share it.
    void leaveRoomForUndo(std::size_t bytes);
    const Retuner& retuner() const { return m_retuner; }
    /// Pauses, and shows the run as it was at that tick. See `Retuner::seek` for when.
    void seek(std::int64_t tick);
    /// The game's tick, or the one that a seek is still on its way to.
    std::int64_t tick() const {
        return m_retuner.isSeeking() ? m_retuner.playhead() : m_game->tick();
    }
    /// Whether the next step takes its input from the recording.
    bool isReplaying() const;
    /// The run so far as a replay with no expectations. None if the run is too long to be held
    /// whole.
    std::optional<Replay> recording() const;
    /// The range of ticks that trails cover: the loop, or else the time around the playhead.
    TickRange stretch() const;
    void setStretchTicks(std::int64_t ticks);
    const std::optional<TickRange>& loop() const { return m_loop; }
    /// `loop` is clamped to the recorded run, and to one minute.
    void setLoop(std::optional<TickRange> loop);

    /// Plays `sound` at once, even while paused.
    void audition(const Shared<Sound>& sound);

    /// Starts a rehearsal: a separate game that previews one sequence, `ticks` from its start, and
    /// keeps playing if `running`. Using the real game's controls ends the rehearsal.
    void rehearse(const SequenceId& sequence, std::int64_t ticks, bool running);
    void endRehearsal();
    /// The rehearsal's position in its sequence, in ticks. None if there is no rehearsal.
    std::optional<std::int64_t> rehearsedTicks() const;
    bool isRehearsalRunning() const { return m_rehearsalRunning; }
    void setOnionSkin(bool on);
    /// The onion skin poses before and after a paused rehearsal. Empty if onion skin is off.
    std::vector<OnionSkin> onionSkins() const;

signals:
    /// The game's picture has changed and needs a repaint.
    void frameChanged();
    void playingChanged();
    void loopChanged();
    /// A new run has begun.
    void loaded();
    /// An edit is about to change the past, and with it the camera's place.
    void retuning();

private:
    void advance();
    /// `tickEnd` is by `clockNanoseconds`.
    void stepOnce(std::int64_t tickEnd);
    void startClock();
    void begin(std::unique_ptr<Run> run, Replay origin);
    /// `project`, in which each script that does not compile is as it was before.
    Project withWorkingScripts(Project project) const;
    void catchUp();
    void beginReplay(const Replay& replay, std::int64_t tick);
    void followControls() { m_keyboard.strokes().follow(m_game->cast(), m_game->state()); }
    void refreshRehearsal();

    std::unique_ptr<Game> m_game;
    Retuner m_retuner{m_game};
    Project m_project; ///< The latest project. At a past tick, the game may have an older one.
    Replay m_origin;   ///< The level and position at which the run began.
    std::optional<std::pair<Replay, std::int64_t>> m_setAside; ///< With its playhead.
    bool m_isOwnRun = true; ///< False for a replay, until the user takes control of it.
    std::size_t m_historyBudget = History::defaultBudget;
    std::optional<TickRange> m_loop;
    std::optional<std::int64_t> m_retuneStart;
    bool m_pausesAtEnd = false; ///< Of the recording.
    std::int64_t m_stretchTicks = std::int64_t{10} * ticksPerSecond;
    std::unique_ptr<Game> m_rehearsal;
    SequenceId m_rehearsed;
    bool m_rehearsalRunning = false;
    bool m_onionSkin = false;
    std::vector<std::string> m_pinned;

    Keyboard m_keyboard;
    Gamepads m_gamepads;
    PointerInput m_pointer;
    mutable std::optional<bool> m_readsPointer; ///< For `m_project`.
    bool m_controlled = false;
    AudioOutput m_audio;
    Timer m_timer;
    TickClock m_clock;
    bool m_playing = false;
};

} // namespace dabble
