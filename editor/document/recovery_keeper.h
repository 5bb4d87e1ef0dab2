#pragma once

#include "editor/document/recovery_copy.h"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace dabble {

/// Keeps a recovery copy of whatever is unsaved in a document, drags and typing included. Each
/// change goes straight to a thread of its own, so a busy or hung window does not hold it up. That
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
    void run();

    const Document& m_document;
    std::shared_ptr<const FolderState> m_followed; ///< Null while nothing is unsaved.

    std::mutex m_mutex;
    std::condition_variable m_wake;
    std::optional<UnsavedWork> m_wanted;
    std::uint64_t m_asked = 0;
    std::uint64_t m_done = 0;
    bool m_isUrgent = false;
    bool m_isEnding = false;
    QString m_failure;
    std::thread m_thread;
};

} // namespace dabble
