#pragma once

#include <QKeySequence>
#include <QList>

class QAction;
class QMenuBar;
class QWidget;

namespace dabble {

/// A menu action that has an object name, so that the user can rebind its keys.
struct NamedCommand {
    QAction* action;
    QString title; ///< Includes the menu path.
};

/// `title` without its mnemonic marker or its ellipsis.
QString plainTitle(QString title);

QList<NamedCommand> commandsOf(const QMenuBar& bar);

/// Gives a named action the keys that the user has chosen for it, or else `keys`.
void setDefaultKeys(QAction& action, const QList<QKeySequence>& keys);
QList<QKeySequence> defaultKeysOf(const QAction& action);
/// Gives `action` the user's choice of keys, and stores them in the settings.
void chooseKeys(QAction& action, const QList<QKeySequence>& keys);

/// Names a command for use in hints: its first shortcut, or its text if it has no shortcut.
QString keyNameOf(const QWidget& window, const QString& command);

} // namespace dabble
