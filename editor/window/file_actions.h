#pragma once

#include "editor/document/document.h"
#include "editor/window/import_actions.h"

#include <QUrl>

class QMenu;

namespace dabble {

class FolderGuard;
class NoticeBar;
class RecoveryOffers;

/// The New, Open and Save commands with their dialogs. Each action reports its own errors.
class FileActions : public QObject {
    Q_OBJECT

public:
    FileActions(Document& document, QWidget* window);
    ~FileActions() override;
    Q_DISABLE_COPY_MOVE(FileActions)

    /// The notice bar, for the window to lay out. The bar is visible only while it has a notice.
    QWidget* notices() const;

    void newProject();
    void openSample(const QString& name);
    void askToOpen();
    void open(const QString& path);
    /// `save` and `saveAs` return whether the project was saved.
    bool save();
    bool saveAs();
    ImportActions& imports() { return m_imports; }
    void offerGitMerging();
    /// Handles dropped files: opens a project, and imports anything else.
    void handleDrop(const QList<QUrl>& files, std::optional<Vec2> place);

    /// Asks about unsaved work. Returns whether the project may be closed.
    bool mayClose();
    void fillRecentMenu(QMenu& menu);
    /// A default path for an export: beside the project's folder, with its name plus `suffix`.
    QString suggestedPath(const QString& suffix) const;

signals:
    void reported(const QString& news);

private:
    bool saveTo(const QString& folder);
    void remember();

    Document& m_document;
    QWidget* m_window;
    NoticeBar* m_notices;
    ImportActions m_imports;
    std::unique_ptr<FolderGuard> m_guard;
    std::unique_ptr<RecoveryOffers> m_recovery;
};

} // namespace dabble
