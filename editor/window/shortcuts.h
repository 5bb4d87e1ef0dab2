#pragma once

#include <QKeySequence>
#include <QList>

class QAction;
class QMenuBar;
class QWidget;

namespace dabble {

/// An action of the menus that has a name, and so may be given other keys.
struct NamedCommand {
    QAction* action;
    QString title; ///< With the menus that lead to it.
};

/// Without its underlined letter or its ellipsis.
QString plainTitle(QString title);

QList<NamedCommand> commandsOf(const QMenuBar& bar);

/// Gives a named action the keys that the user has chosen for it, or else `keys`.
void setDefaultKeys(QAction& action, const QList<QKeySequence>& keys);
QList<QKeySequence> defaultKeysOf(const QAction& action);
/// Stores them too.
void chooseKeys(QAction& action, const QList<QKeySequence>& keys);

/// How to run the window's command of that name: its first key, or with none its text.
QString keyNameOf(const QWidget& window, const QString& command);

} // namespace dabble
