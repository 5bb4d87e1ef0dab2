#pragma once

#include "core/game/analysis/playtest/report.h"
#include "editor/document/document.h"
#include "editor/preview/playback.h"

namespace dabble {

/// Keeps a playtest of the open project going on other threads, in short slices, and begins it
/// again after each edit with the routes that it knows.
class PlaytestSession : public QObject {
    Q_OBJECT

public:
    enum class Start : std::uint8_t { ThisLevel, Game };

    PlaytestSession(Document& document, Playback& playback);

    bool isEnabled() const { return m_enabled; }
    void setEnabled(bool enabled);
    void setStart(Start start);
    /// False once it rests.
    bool isBusy() const { return m_jobs.isBusy() || m_pause.isActive(); }

    /// Null until the first slice has ended.
    const playtest::Report* report() const { return m_report.get(); }
    /// Whether the report is of the project as it is now.
    bool isUpToDate() const { return m_report && !m_isStale; }
    /// How long the report's playtest has looked.
    double seconds() const { return m_seconds; }
    const playtest::LevelCoverage* coverageOf(const std::string& level) const;
    /// What was reached before the last edit, while those routes are still being tried.
    const playtest::LevelCoverage* earlierCoverageOf(const std::string& level) const;
    /// The death that is marked within `reach` of a place, or else the visit to its square.
    const playtest::Visit* visitAt(const std::string& level, Vec2 world, double reach) const;

    Replay replayOf(const playtest::Route& route) const;
    /// Plays the last seconds of a route, or all of it, and pauses at its end.
    void watch(const playtest::Route& route, bool isWhole = false);
    /// Opens a level, and goes on with the present playtest even if that has not reached it.
    void showLevel(const std::string& level);

signals:
    void enabledChanged();
    void changed();
    /// A run is about to be shown.
    void watching();

private:
    struct Work;

    void followLevel();
    void followProject();
    void restart();
    void playSlice();
    void take(playtest::Report report, double seconds, bool isFirst);

    Document& m_document;
    Playback& m_playback;
    bool m_enabled = false;
    Start m_start = Start::ThisLevel;
    std::string m_startLevel;
    std::string m_shownLevel;
    Project m_project;      ///< Without its replays, which do not affect play.
    bool m_isStale = false; ///< The next slice begins a new playtest.
    std::shared_ptr<Work> m_work;
    std::shared_ptr<const playtest::Report> m_report;
    std::shared_ptr<const playtest::Report> m_earlier;
    std::shared_ptr<const playtest::Report> m_retired; ///< The next job frees it.
    double m_seconds = 0;
    Timer m_pause;
    LatestJobRunner m_jobs;
};

/// All but one of the processor's, which is left to the editor.
int playtestThreads();

} // namespace dabble
