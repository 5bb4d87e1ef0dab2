#include "editor/document/folder_watcher.h"

#include "editor/document/project_folder.h"

#include <QFileInfo>

namespace dabble {

namespace {

/// Long enough that a checkout, or a save in several steps, is read once and whole.
constexpr int calmMilliseconds = 250;

} // namespace

FolderWatcher::FolderWatcher(const Document& document) : m_document(document) {
    m_calm.setSingleShot(true);
    m_calm.setInterval(calmMilliseconds);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &FolderWatcher::lookAgain);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &FolderWatcher::lookAgain);
    connect(&document, &Document::replaced, this, &FolderWatcher::watch);
    connect(&document, &Document::saved, this, &FolderWatcher::watch);
    connect(&m_calm, &QTimer::timeout, this, [this] {
        watch();
        emit settled();
    });
    watch();
}

void FolderWatcher::watch() {
    // All anew, since a watch stays with a file that another has replaced.
    if (const QStringList old = m_watcher.files() + m_watcher.directories(); !old.isEmpty())
        m_watcher.removePaths(old);
    if (m_document.folder().isEmpty())
        return;
    const QStringList paths = pathsOfProject(m_document.folder());
    m_watcher.addPaths(paths.isEmpty() ? QStringList(QFileInfo(m_document.folder()).path())
                                       : paths);
}

} // namespace dabble
