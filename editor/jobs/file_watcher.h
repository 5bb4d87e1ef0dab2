#pragma once

#include "editor/jobs/clock.h"

#include <QFileSystemWatcher>

namespace dabble {

/// Says when some files or folders may have changed. It waits on the system, and costs nothing
/// meanwhile. The system reports nothing on some network drives, so coming back to the application
/// counts as a change too.
class FileWatcher : public QObject {
    Q_OBJECT

public:
    FileWatcher();

    /// In place of those before. They need not exist, and may be replaced.
    void watch(const QStringList& paths);
    /// Has `changed` follow within a tenth of a second.
    void lookSoon();

signals:
    /// At most ten times a second.
    void changed();

private:
    void renewWatches();

    QStringList m_paths;
    QFileSystemWatcher m_watcher;
    Timer m_delay;
    bool m_isStale = false; ///< A watch may have stayed with a file that another has replaced.
};

} // namespace dabble
