#pragma once

#include <QShortcut>
#include <QWidget>

namespace dabble {

inline QList<QKeySequence> redoKeys() {
    return {Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z};
}

/// Gives a modal dialog, which the window's commands do not reach, an undo and a redo of its own.
template <class Undo, class Redo>
void addUndoKeys(QWidget& dialog, const Undo& undo, const Redo& redo) {
    new QShortcut(QKeySequence::Undo, &dialog, undo);
    for (const QKeySequence& key : redoKeys())
        new QShortcut(key, &dialog, redo);
}

} // namespace dabble
