#pragma once

#include <QAction>
#include <QShortcut>
#include <QWidget>

namespace dabble {

/// Gives a modal dialog, which the window's commands do not reach, an undo and a redo of its own.
/// They have the keys that the user has chosen for the window's.
template <class Undo, class Redo>
void addUndoKeys(QWidget& dialog, const Undo& undo, const Redo& redo) {
    const QWidget* window = &dialog;
    while (window->parentWidget())
        window = window->parentWidget();
    for (const QKeySequence& key : window->findChild<QAction*>("undo")->shortcuts())
        new QShortcut(key, &dialog, undo);
    for (const QKeySequence& key : window->findChild<QAction*>("redo")->shortcuts())
        new QShortcut(key, &dialog, redo);
}

} // namespace dabble
