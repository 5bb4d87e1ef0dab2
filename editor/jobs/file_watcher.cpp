#include "editor/jobs/file_watcher.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QSet>

namespace dabble {

namespace {

constexpr int notifyMilliseconds = 100;

/// The nearest existing folder above `file`. That folder changes when the file, or a folder on the
/// way to it, appears or is replaced.
QString nearestFolderOf(const QString& file) {
    QString folder = QFileInfo(file).absolutePath();
    while (!QFileInfo::exists(folder) && QFileInfo(folder).absolutePath() != folder)
        folder = QFileInfo(folder).absolutePath();
    return folder;
}

} // namespace

FileWatcher::FileWatcher() {
    m_delay.setSingleShot(true);
    connect(&m_delay, &Timer::timeout, this, [this] {
        if (std::exchange(m_isStale, false))
            renewWatches();
        emit changed();
    });
    const auto notice = [this] {
        m_isStale = true;
        notifySoon();
    };
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, notice);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, notice);
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, notice);
}

void FileWatcher::watch(const QStringList& paths) {
    if (std::exchange(m_paths, paths) != paths)
        renewWatches();
}

void FileWatcher::renewWatches() {
    if (const QStringList old = m_watcher.files() + m_watcher.directories(); !old.isEmpty())
        m_watcher.removePaths(old);
    QSet<QString> wanted;
    for (const QString& path : std::as_const(m_paths)) {
        const QFileInfo entry(path);
        if (entry.exists())
            wanted += path;
        if (!entry.isDir())
            wanted += nearestFolderOf(path);
    }
    if (!wanted.isEmpty())
        m_watcher.addPaths(wanted.values());
}

void FileWatcher::notifySoon() {
    if (!m_delay.isActive())
        m_delay.start(notifyMilliseconds);
}

} // namespace dabble
