#pragma once

#include "core/model/queries/tunable_parameter.h"
#include "editor/document/document.h"
#include "editor/preview/playback.h"

namespace dabble {

/// Keeps the entities' trails up to date: for the current run (B), under the pinned values (A), and
/// under each value of a sweep. Trails are simulated on other threads, so they may lag briefly.
class Trails : public QObject {
    Q_OBJECT

public:
    struct Sweep {
        TunableParameter parameter;
        std::vector<double> values;

        bool operator==(const Sweep&) const = default;
    };

    Trails(Document& document, Playback& playback);

    /// Whether the viewport draws trails: while paused or looping, unless they are switched off.
    bool areShown() const;
    void setEnabled(bool enabled);
    /// The ids of the entities with trails: the last selected moving entities, and the player.
    const std::vector<std::string>& subjects() const { return m_subjects; }
    /// Also traces the entity `id` for the plot, even during play. None stops that.
    void setPlotted(std::optional<std::string> id);

    const Trace& current() const { return m_current; }

    const std::optional<Project>& pinned() const { return m_pinned; }
    const Trace& underPinned() const { return m_underPinned; }
    /// Pins the project's current values as A.
    void pin();
    /// `keepPinned` and `keepCurrent` end the comparison. Restoring A is one undo step.
    void keepPinned();
    void keepCurrent();

    const std::optional<Sweep>& sweep() const { return m_sweep; }
    /// One trace for each value of the sweep, once the traces are ready.
    const std::vector<Trace>& sweepTraces() const { return m_sweepTraces; }
    void setSweep(std::optional<Sweep> sweep);

    bool isBusy() const {
        return m_currentJobs.isBusy() || m_pinnedJobs.isBusy() || m_sweepJobs.isBusy();
    }

signals:
    void changed();
    void subjectsChanged();
    /// Emitted when the pinned project or the sweep changes.
    void setupChanged();

private:
    /// Everything that the traces depend on, except the pinned project and the sweep.
    struct Request {
        std::uint64_t version = 0;
        TickRange stretch;
        std::string level;
        std::vector<std::string> ids;

        bool operator==(const Request&) const = default;
    };

    void chooseSubjects();
    void refresh();
    void retrace();
    void clear();

    Document& m_document;
    Playback& m_playback;
    bool m_enabled = true;
    std::vector<std::string> m_followed;
    std::vector<std::string> m_subjects;
    std::optional<std::string> m_plotted;
    std::optional<Request> m_request;
    std::int64_t m_requestedAt = 0; ///< A reading of `clockNanoseconds`.
    std::optional<Project> m_pinned;
    std::optional<Sweep> m_sweep;
    Trace m_current;
    Trace m_underPinned;
    std::vector<Trace> m_sweepTraces;
    LatestJobRunner m_currentJobs;
    LatestJobRunner m_pinnedJobs;
    LatestJobRunner m_sweepJobs;
};

} // namespace dabble
