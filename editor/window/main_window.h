#pragma once

#include "editor/document/document.h"
#include "editor/formats/live_link.h"
#include "editor/preview/playback.h"
#include "editor/window/file_actions.h"
#include "editor/window/workspaces.h"

#include <QMainWindow>
#include <QPointer>

namespace dabble {

class Viewport;
class WelcomePage;

/// The editor's window, which owns the document, the running game and the panels. Starts with a
/// sample open.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    Document& document() { return m_document; }
    Playback& playback() { return m_playback; }
    Viewport& viewport() { return *m_viewport; }
    Workspaces& workspaces() { return m_workspaces; }

    void showWelcome();
    void setVisible(bool visible) override;

protected:
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void connectGame();
    void showTitle();
    /// The Edit menu's command for a key press that no panel handled. Null if there is none.
    QAction* entityActionFor(const QKeyEvent& event) const;

    Document m_document;
    Playback m_playback;
    FileActions m_files;
    Workspaces m_workspaces;
    LiveLink m_liveLink;
    Viewport* m_viewport = nullptr;
    WelcomePage* m_welcome = nullptr;
    QList<QAction*> m_entityActions;
    QPointer<QWidget> m_lastFocused;
};

} // namespace dabble
