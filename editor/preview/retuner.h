#pragma once

#include "core/game/game.h"
#include "editor/jobs/latest_job_runner.h"

namespace dabble {

/// Applies an edit from an earlier tick. The game shows the edit at once as a live edit. Meanwhile
/// another thread replays the run with the edit, and the result replaces the game's run.
class Retuner : public QObject {
    Q_OBJECT

public:
    explicit Retuner(const std::unique_ptr<Game>& game) : m_game(game) {}

    /// The run's history, including edits that are still being replayed.
    const History& history() const { return m_plan ? *m_plan : std::as_const(*m_game).history(); }
    /// The tick that the timeline shows. This is the game's tick, unless `isSeeking`, or an edit
    /// made the run leave the level earlier: the game then stops at its last tick in that level, so
    /// that the editor stays there.
    std::int64_t playhead() const;
    /// The tick that the edit applied from, if the game is held before `playhead()`; otherwise
    /// none.
    std::optional<std::int64_t> heldFrom() const;
    bool isBusy() const { return m_present.isBusy() || m_future.isBusy(); }

    /// Goes to `tick`. If that lies deep in the part of the run that is still being rebuilt, this
    /// returns at once, and the game follows the rebuilding until it gets there.
    void seek(std::int64_t tick);
    bool isSeeking() const { return m_sought.has_value(); }
    /// Leaves the game where it has got to.
    void stopSeeking() { m_sought.reset(); }

    void retune(std::int64_t from, const Project& project);
    /// Blocks until the replayed run has replaced the game's run.
    void settle() { m_present.finish(); }
    /// Cancels pending replays. Call when the game has diverged from the run that they replay.
    void forget();
    /// Computes the checkpoints and markers of the rest of the run in the background, in pieces.
    void rebuildFuture();

signals:
    /// The replayed run has replaced the game's run, at the same tick.
    void adopted();
    void futureRebuilt();
    /// The game has gone further towards the playhead.
    void followed();

private:
    void adopt(std::unique_ptr<Run> run, std::int64_t wanted);

    const std::unique_ptr<Game>& m_game;
    std::optional<History> m_plan;
    /// The tick that the game shows, and the tick that the playhead asked for.
    std::optional<std::pair<std::int64_t, std::int64_t>> m_heldBack;
    std::optional<std::int64_t> m_sought;
    std::int64_t m_from = 0;
    LatestJobRunner m_present;
    LatestJobRunner m_future;
};

} // namespace dabble
