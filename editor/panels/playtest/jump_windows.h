#pragma once

#include "core/game/analysis/timing.h"
#include "editor/panels/rewind/trails.h"

namespace dabble {

/// Keeps the timing windows of the jumps on the player's trail up to date, on another thread.
class JumpWindows : public QObject {
    Q_OBJECT

public:
    JumpWindows(Playback& playback, const Trails& trails);

    bool isEnabled() const { return m_enabled; }
    void setEnabled(bool enabled);
    bool isBusy() const { return m_jobs.isBusy(); }
    /// Empty unless they are enabled and trails are showing.
    const std::vector<JumpWindow>& windows() const { return m_windows; }

signals:
    void changed();

private:
    void refresh();

    Playback& m_playback;
    const Trails& m_trails;
    bool m_enabled = false;
    /// The history's version, the range and the level that were last asked for.
    std::optional<std::tuple<std::uint64_t, TickRange, std::string>> m_request;
    std::vector<JumpWindow> m_windows;
    LatestJobRunner m_jobs;
};

} // namespace dabble
