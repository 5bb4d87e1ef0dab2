#pragma once

// Every command of the editor: its menu, its key, its place on the toolbar and when it is enabled.

#include <QAction>
#include <QCoreApplication>
#include <QMenu>

class QMainWindow;
class QToolBar;

namespace dabble {

class Document;
class FileActions;
class Playback;
class Viewport;
class Workspaces;

/// What commands act on.
struct Workbench {
    QMainWindow& window;
    QToolBar& toolBar;
    Document& document;
    Playback& playback;
    Viewport& viewport;
    FileActions& files;
    Workspaces& workspaces;
};

/// The context that the menus' text translates in.
struct Menus {
    Q_DECLARE_TR_FUNCTIONS(dabble::Menus)
};

QMenu& newMenu(const Workbench& bench, const QString& title);

/// Calls `update` now, and whenever `signal` says that its outcome may have changed.
template <class Sender, class Signal, class Update>
void keepUpdated(Sender& sender, Signal signal, QObject* owner, Update update) {
    QObject::connect(&sender, signal, owner, update);
    update();
}

/// `name` is the action's object name, and its icon's if there is one of that name.
QAction* addCommand(QMenu& menu, const QString& name, const QString& text,
                    const QList<QKeySequence>& keys, const std::function<void(bool)>& run);

void addFileMenu(const Workbench& bench);
/// Returns the commands on the selected entities, for context menus.
QList<QAction*> addEditMenu(const Workbench& bench);
void addAddMenu(const Workbench& bench);
/// Returns them all, for the widgets in which their keys count.
QList<QAction*> addToolsMenu(const Workbench& bench);
void addGameMenu(const Workbench& bench);
/// Returns the scrub bar, which has its main commands as buttons.
QWidget* addRewindMenu(const Workbench& bench);
QMenu* addViewMenu(const Workbench& bench);
/// After the docks, which it lists.
void addWindowMenu(const Workbench& bench);
void addHelpMenu(const Workbench& bench);

} // namespace dabble
