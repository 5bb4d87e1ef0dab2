#pragma once

#include "editor/document/storage/editor_locks.h"
#include "editor/document/storage/outside_change.h"
#include "editor/jobs/file_watcher.h"

namespace dabble {

class NoticeBar;

/// Watches the open project's folder for outside changes. Reloads changed files, asks about
/// conflicts with unsaved work, and warns of broken files and of a second editor.
class FolderGuard : public QObject {
    Q_OBJECT

public:
    FolderGuard(Document& document, QWidget* window, NoticeBar& notices);

    /// Reloads outside changes at once. Returns false if the user postponed a conflict.
    bool reloadOutsideChanges();
    /// Offers new names for assets whose save would overwrite a broken file. Returns false if the
    /// user cancels the save.
    bool offerToRenameBlockedAssets();

signals:
    void reported(const QString& news);

private:
    void watchFolder();
    void reloadWhenIdle();
    std::optional<Resolution> ask(const OutsideChange& change);
    void showDiskState();
    void markOpen();

    Document& m_document;
    QWidget* m_window;
    NoticeBar& m_notices;
    FileWatcher m_watcher;
    Timer m_debounce; ///< Debounce: fires once the folder has stopped changing.
    QString m_marked;
    std::optional<OpenProjectLock> m_mark;
    bool m_isWaiting = false; ///< A reload is waiting for a gesture or a dialog to end.
    std::vector<std::string> m_postponed;
    QString m_diskNotice;
};

} // namespace dabble
