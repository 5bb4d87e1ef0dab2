#pragma once

#include "editor/document/document.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace dabble {

/// Says when the document's folder may have changed, once it has lain still for a moment. It waits
/// on the system, and costs nothing meanwhile.
class FolderWatcher : public QObject {
    Q_OBJECT

public:
    explicit FolderWatcher(const Document& document);

    /// Has `settled` follow soon.
    void lookAgain() { m_calm.start(); }

signals:
    void settled();

private:
    void watch();

    const Document& m_document;
    QFileSystemWatcher m_watcher;
    QTimer m_calm;
};

} // namespace dabble
