#pragma once

#include "editor/document/storage/recovery_copy.h"
#include "editor/jobs/latest_job_runner.h"

namespace dabble {

/// Keeps a recovery copy of whatever is unsaved in a document, drags and typing included. Each
/// change goes straight to a worker thread, so a busy or hung window does not delay the copy. The
/// worker writes at once, then waits a second before it writes again.
class RecoveryKeeper : public QObject {
    Q_OBJECT

public:
    explicit RecoveryKeeper(const Document& document);
    /// Removes the recovery copy, which a clean exit does not need.
    ~RecoveryKeeper() override;
    Q_DISABLE_COPY_MOVE(RecoveryKeeper)

    /// Waits until the copy is up to date. Returns false if it could not be written.
    bool flush();

signals:
    /// Emitted once when writing starts to fail, and with an empty `cause` when it works again.
    void failing(const QString& cause);

private:
    void follow(bool projectChanged);
    /// Schedules an update of the copy. Unless `isUrgent`, waits out the pause after the last
    /// write.
    void write(bool isUrgent);

    const Document& m_document;
    std::shared_ptr<const FolderState> m_followed; ///< Null while nothing is unsaved.

    std::optional<UnsavedWork> m_wanted; ///< None while nothing is unsaved.

    struct Writer;
    std::shared_ptr<Writer> m_writer; ///< Only the jobs use it.
    LatestJobRunner m_jobs;
    Timer m_retry;
    QString m_failure;
};

} // namespace dabble
