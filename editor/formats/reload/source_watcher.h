#pragma once

#include "editor/document/document.h"
#include "editor/formats/reload/sources.h"
#include "editor/jobs/file_watcher.h"
#include "editor/jobs/latest_job_runner.h"

namespace dabble {

/// Reloads assets whose sources change, as one undo step. A worker thread compares the files' sizes
/// and times, which also detects a file or folder that was replaced.
class SourceWatcher : public QObject {
    Q_OBJECT

public:
    explicit SourceWatcher(Document& document);

    /// While paused, as during a gesture, finished reloads wait and are not applied.
    void setPaused(bool paused) {
        m_isPaused = paused;
        m_files.notifySoon();
    }

    /// The places outside the project that need the user's consent before sources can be read.
    QStringList untrustedPlaces() const;
    /// Call after the user has agreed to some of the `untrustedPlaces`.
    void retryUntrusted();

signals:
    void reported(const QString& news);
    /// A reload met these conflicts, and kept the editor's changes over the source's.
    void clashed(const std::vector<std::string>& clashes);
    /// Every source has been checked, and the results are in the document.
    void checked();

private:
    struct Watch {
        QStringList files;
        QList<qint64> fileTimes{}; ///< The files' sizes and times when last read. Empty until then.
        QList<qint64> seen{};      ///< The files' sizes and times at the last check.
        QStringList untrusted{};
        bool wasRead = false;
        std::optional<SourceProblem> problem{};
        std::u32string
            shown{}; ///< For a font, the characters of the project's text at the last check.
    };
    using Watches = std::map<Source, Watch>;
    struct Round;

    void poll();
    /// Has each font read again if the text has gained a character that it has not been drawn for.
    void followText(Watches& watches) const;
    void finish();
    void publishProblems();

    Document& m_document;
    Watches m_watches;
    /// A finished check that waits for the pause or gesture to end.
    std::shared_ptr<Round> m_round;
    bool m_isPaused = false;
    FileWatcher m_files;
    LatestJobRunner m_jobs;
};

} // namespace dabble
