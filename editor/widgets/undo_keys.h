#pragma once

#include <QAction>
#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QShortcut>

namespace dabble {

/// Lets the keys of Undo and Redo pass a text field that has no typing of its own to undo or redo.
class UndoKeyRelay : public QObject {
public:
    explicit UndoKeyRelay(QObject* parent) : QObject(parent) {
        connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*old*/, QWidget* now) {
            if (qobject_cast<QLineEdit*>(now))
                now->installEventFilter(this);
        });
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride)
            return false;
        const auto* line = static_cast<QLineEdit*>(watched);
        const auto* key = static_cast<QKeyEvent*>(event);
        return (key->matches(QKeySequence::Undo) && !line->isUndoAvailable()) ||
               (key->matches(QKeySequence::Redo) && !line->isRedoAvailable());
    }
};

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
