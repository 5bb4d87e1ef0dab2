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
class LiveLink;
class Playback;
class Viewport;
class Workspaces;

/// The parts of the editor that commands and panels act on.
struct EditorContext {
    QMainWindow& window;
    QToolBar& toolBar;
    Document& document;
    Playback& playback;
    Viewport& viewport;
    FileActions& files;
    Workspaces& workspaces;
    LiveLink& liveLink;
};

/// The translation context of the menus' text.
struct Menus {
    Q_DECLARE_TR_FUNCTIONS(dabble::Menus)
};

QMenu& newMenu(const EditorContext& context, const QString& title);

/// Calls `update` once immediately, and again whenever `sender` emits `signal`.
template <class Sender, class Signal, class Update>
void keepUpdated(Sender& sender, Signal signal, QObject* owner, Update update) {
    QObject::connect(&sender, signal, owner, update);
    update();
}

/// Adds an action to `menu`. `name` is its object name, and selects its icon if one has that name.
QAction* addCommand(QMenu& menu, const QString& name, const QString& text,
                    const QList<QKeySequence>& keys, const std::function<void(bool)>& run);

void addFileMenu(const EditorContext& context);
/// Returns the commands on the selected entities, for context menus.
QList<QAction*> addEditMenu(const EditorContext& context);
void addAddMenu(const EditorContext& context);
/// Returns the tool actions, to be added to the widgets in which their shortcuts work.
QList<QAction*> addToolsMenu(const EditorContext& context);
void addGameMenu(const EditorContext& context);
/// Returns the scrub bar, which has the menu's main commands as buttons.
QWidget* addRewindMenu(const EditorContext& context);
QMenu* addViewMenu(const EditorContext& context);
/// Call after `addDocks`, since the menu lists the docks.
void addWindowMenu(const EditorContext& context);
void addHelpMenu(const EditorContext& context);

} // namespace dabble
