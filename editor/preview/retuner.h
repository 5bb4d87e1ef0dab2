#pragma once

#include "core/game/game.h"
#include "editor/jobs/latest_job_runner.h"

namespace dabble {

/// Makes an edit apply from an earlier tick. The game shows it at once as a live edit; meanwhile
/// the run is played again under it on another thread, and then takes the game's place.
class Retuner : public QObject {
    Q_OBJECT

public:
    explicit Retuner(const std::unique_ptr<Game>& game) : m_game(game) {}

    /// The run as it will be.
    const History& history() const { return m_plan ? *m_plan : std::as_const(*m_game).history(); }
    /// The game's tick, unless an edit made the run leave the level sooner. The game then shows its
    /// last tick in that level, so that the editor stays there.
    std::int64_t playhead() const;
    /// In that case, the tick that the edit applied from.
    std::optional<std::int64_t> heldFrom() const;
    bool isBusy() const { return m_present.isBusy() || m_future.isBusy(); }

    void retune(std::int64_t from, const Project& project);
    /// Waits until the game is in the run as it will be.
    void settle() { m_present.finish(); }
    /// For when the game has gone another way.
    void forget();
    /// Works out the checkpoints and marks of the rest of the run, a piece at a time.
    void rebuildFuture();

signals:
    /// The game is in another run, at the same tick.
    void adopted();
    void futureRebuilt();

private:
    void adopt(std::unique_ptr<Run> run, std::int64_t wanted);

    const std::unique_ptr<Game>& m_game;
    std::optional<History> m_plan;
    std::optional<std::pair<std::int64_t, std::int64_t>> m_heldBack; ///< Shown, and wanted.
    std::int64_t m_from = 0;
    LatestJobRunner m_present;
    LatestJobRunner m_future;
};

} // namespace dabble
