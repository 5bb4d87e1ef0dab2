#pragma once

#include "editor/document/editor_locks.h"
#include "editor/document/outside_change.h"
#include "editor/jobs/file_watcher.h"

namespace dabble {

class NoticeBar;

/// Follows what others do to the open project's folder: it reloads what they change, asks where
/// that meets unsaved work, and warns of broken files and of a second editor.
class FolderGuard : public QObject {
    Q_OBJECT

public:
    FolderGuard(Document& document, QWidget* window, NoticeBar& notices);

    /// Takes in the folder's changes now. Returns false if the user put off a choice.
    bool catchUp();
    /// Offers other names for what a broken file is in the way of. Returns false if the user
    /// calls off the save.
    bool clearTheWay();

signals:
    void reported(const QString& news);

private:
    void watchFolder();
    void lookWhenIdle();
    std::optional<Resolution> ask(const OutsideChange& change);
    void showDiskState();
    void markOpen();

    Document& m_document;
    QWidget* m_window;
    NoticeBar& m_notices;
    FileWatcher m_watcher;
    Timer m_calm; ///< Runs until the folder has lain still.
    QString m_marked;
    std::optional<OpenMark> m_mark;
    bool m_isWaiting = false; ///< For a gesture or a dialog to end.
    std::vector<std::string> m_putOff;
    QString m_diskNotice;
};

} // namespace dabble
