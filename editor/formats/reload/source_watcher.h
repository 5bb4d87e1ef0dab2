#pragma once

#include "editor/document/document.h"
#include "editor/formats/reload/sources.h"
#include "editor/jobs/file_watcher.h"
#include "editor/jobs/latest_job_runner.h"

namespace dabble {

/// Reloads assets whose sources change, as one undo step. It compares their sizes and times
/// on another thread, which also holds when a file or its folder is replaced.
class SourceWatcher : public QObject {
    Q_OBJECT

public:
    explicit SourceWatcher(Document& document);

    /// While paused, as during a gesture, what has been read waits.
    void setPaused(bool paused) {
        m_isPaused = paused;
        m_files.lookSoon();
    }

    /// The places outside the project that sources wait for the user's consent to.
    QStringList untrustedPlaces() const;
    /// Call it once the user has agreed to some.
    void retryUntrusted();

signals:
    void reported(const QString& news);
    /// A reload kept these changes that were made here, and left out the source's.
    void clashed(const std::vector<std::string>& clashes);
    /// It has looked at every source, and the document has what came of that.
    void checked();

private:
    struct Watch {
        QStringList files;
        QList<qint64> stamp{}; ///< Of the files when they were last read. Empty until then.
        QList<qint64> seen{};  ///< The same at the last look.
        QStringList untrusted{};
        bool wasRead = false;
    };
    using Watches = std::map<Source, Watch>;
    struct Round;

    void poll();
    void finish();

    Document& m_document;
    Watches m_watches;
    std::shared_ptr<Round> m_round; ///< Done, and waiting for the pause or the gesture to end.
    bool m_isPaused = false;
    FileWatcher m_files;
    LatestJobRunner m_jobs;
};

} // namespace dabble
