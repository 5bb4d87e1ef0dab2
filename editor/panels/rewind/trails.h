#pragma once

#include "core/model/knob.h"
#include "editor/document/document.h"
#include "editor/preview/playback.h"

namespace dabble {

/// Keeps the trails up to date: of the run as it is (B), under the pinned values (A), and under
/// each value of a sweep. All are run on other threads, so they may be a moment behind.
class Trails : public QObject {
    Q_OBJECT

public:
    struct Sweep {
        Knob knob;
        std::vector<double> values;

        bool operator==(const Sweep&) const = default;
    };

    Trails(Document& document, Playback& playback);

    /// Whether the viewport draws them: while paused or looping, unless they are switched off.
    bool areShown() const;
    void setEnabled(bool enabled);
    /// The entities that have trails: those last selected that move, and the player.
    const std::vector<std::string>& subjects() const { return m_subjects; }
    /// While this is set, that entity is traced too, and also during play.
    void setPlotted(std::optional<std::string> id);

    const Trace& current() const { return m_current; }

    const std::optional<Project>& pinned() const { return m_pinned; }
    const Trace& underPinned() const { return m_underPinned; }
    /// The project as it is now becomes A.
    void pin();
    /// These end the comparison. Keeping A is one undo step.
    void keepPinned();
    void keepCurrent();

    const std::optional<Sweep>& sweep() const { return m_sweep; }
    /// One for each of its values, once they are ready.
    const std::vector<Trace>& fan() const { return m_fan; }
    void setSweep(std::optional<Sweep> sweep);

    bool isBusy() const {
        return m_currentJobs.isBusy() || m_pinnedJobs.isBusy() || m_fanJobs.isBusy();
    }

signals:
    void changed();
    void subjectsChanged();
    /// What is pinned, or swept.
    void setupChanged();

private:
    /// All that the traces depend on, but for the setup.
    struct Request {
        std::uint64_t version = 0;
        Stretch stretch;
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
    std::int64_t m_requestedAt = 0; ///< By `clockNanoseconds`.
    std::optional<Project> m_pinned;
    std::optional<Sweep> m_sweep;
    Trace m_current;
    Trace m_underPinned;
    std::vector<Trace> m_fan;
    LatestJobRunner m_currentJobs;
    LatestJobRunner m_pinnedJobs;
    LatestJobRunner m_fanJobs;
};

} // namespace dabble
