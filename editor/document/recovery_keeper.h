#pragma once

#include "editor/document/recovery_copy.h"
#include "editor/jobs/latest_job_runner.h"

namespace dabble {

/// Keeps a recovery copy of whatever is unsaved in a document, drags and typing included. Each
/// change goes straight to another thread, so a busy or hung window does not hold it up. That
/// writes at once, then rests for a second, and sleeps while nothing changes.
class RecoveryKeeper : public QObject {
    Q_OBJECT

public:
    explicit RecoveryKeeper(const Document& document);
    /// Removes the copy, since this is an orderly end.
    ~RecoveryKeeper() override;
    Q_DISABLE_COPY_MOVE(RecoveryKeeper)

    /// Waits until the copy is up to date. Returns false if it could not be written.
    bool flush();

signals:
    /// Once when writing starts to fail, and with no `cause` when it works again.
    void failing(const QString& cause);

private:
    void follow(bool projectChanged);
    /// Has the copy brought up to date, once the rest after the last write is over unless it is
    /// urgent.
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
