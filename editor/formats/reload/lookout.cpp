#include "editor/formats/reload/lookout.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QSet>

namespace dabble {

namespace {

constexpr int lookMilliseconds = 100;
constexpr int looksAfterStir = 15;

/// It changes when the file, or a folder on the way to it, appears or is replaced.
QString nearestFolderOf(const QString& file) {
    QString folder = QFileInfo(file).absolutePath();
    while (!QFileInfo::exists(folder) && QFileInfo(folder).absolutePath() != folder)
        folder = QFileInfo(folder).absolutePath();
    return folder;
}

} // namespace

Lookout::Lookout() {
    m_timer.setInterval(lookMilliseconds);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        if (--m_looksLeft <= 0)
            m_timer.stop();
        emit look();
    });
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &Lookout::stir);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &Lookout::stir);
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, &Lookout::stir);
    stir();
}

void Lookout::watch(const QStringList& files) {
    QSet<QString> wanted;
    for (const QString& file : files) {
        wanted += nearestFolderOf(file);
        if (QFileInfo::exists(file))
            wanted += file;
    }
    // A watch ends by itself when its file is removed or replaced.
    const QStringList paths = m_watcher.files() + m_watcher.directories();
    const QSet<QString> watched(paths.begin(), paths.end());
    for (const QString& path : watched - wanted)
        m_watcher.removePath(path);
    for (const QString& path : wanted - watched)
        m_watcher.addPath(path);
}

void Lookout::stir() {
    m_looksLeft = looksAfterStir;
    if (!m_timer.isActive())
        m_timer.start();
}

} // namespace dabble
