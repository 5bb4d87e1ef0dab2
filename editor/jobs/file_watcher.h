#pragma once

#include "editor/jobs/clock.h"

#include <QFileSystemWatcher>

namespace dabble {

/// Signals when some files or folders may have changed. It uses the system's notifications and does
/// not poll. Some network drives send none, so activating the application counts as a change too.
class FileWatcher : public QObject {
    Q_OBJECT

public:
    FileWatcher();

    /// Replaces the watched paths. The files need not exist, and may be replaced while watched.
    void watch(const QStringList& paths);
    /// Emits `changed` within a tenth of a second.
    void notifySoon();

signals:
    /// Emitted at most ten times a second.
    void changed();

private:
    void renewWatches();

    QStringList m_paths;
    QFileSystemWatcher m_watcher;
    Timer m_delay;
    bool m_isStale = false; ///< A watch may still be attached to a file that was replaced.
};

} // namespace dabble
