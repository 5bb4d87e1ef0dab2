#include "editor/window/shortcuts.h"

#include <QMenu>
#include <QMenuBar>
#include <QRegularExpression>
#include <QSettings>

namespace dabble {

namespace {

constexpr const char* defaultKeysProperty = "default keys";
constexpr const char* titleProperty = "title";

QString shortcutSetting(const QAction& action) {
    return "shortcuts/" + action.objectName();
}

void showKeys(QAction& action, const QList<QKeySequence>& keys) {
    action.setShortcuts(keys);
    const QString title = action.property(titleProperty).toString();
    action.setToolTip(keys.isEmpty() ? title
                                     : QString("%1 (%2)").arg(
                                           title, keys.front().toString(QKeySequence::NativeText)));
}

void collectCommands(const QList<QAction*>& actions, const QString& path,
                     QList<NamedCommand>& found) {
    for (QAction* action : actions) {
        if (const QMenu* menu = action->menu())
            collectCommands(menu->actions(), path + plainTitle(action->text()) + " › ", found);
        else if (const QVariant title = action->property(titleProperty); title.isValid())
            found += {action, path + title.toString()};
    }
}

} // namespace

QString plainTitle(QString title) {
    // Japanese puts the menu's letter after the text, in brackets.
    static const QRegularExpression marks(R"(\(&[^&]\)|&(.)|…$)");
    return title.replace(marks, "\\1");
}

QList<NamedCommand> commandsOf(const QMenuBar& bar) {
    QList<NamedCommand> found;
    collectCommands(bar.actions(), {}, found);
    return found;
}

void setDefaultKeys(QAction& action, const QList<QKeySequence>& keys) {
    action.setProperty(defaultKeysProperty, QVariant::fromValue(keys));
    action.setProperty(titleProperty, plainTitle(action.text()));
    const QVariant stored = QSettings().value(shortcutSetting(action));
    QList<QKeySequence> chosen = QKeySequence::listFromString(stored.toString());
    chosen.removeAll(QKeySequence());
    showKeys(action, stored.isValid() ? chosen : keys);
}

QList<QKeySequence> defaultKeysOf(const QAction& action) {
    return action.property(defaultKeysProperty).value<QList<QKeySequence>>();
}

void chooseKeys(QAction& action, const QList<QKeySequence>& keys) {
    if (keys == defaultKeysOf(action))
        QSettings().remove(shortcutSetting(action));
    else
        QSettings().setValue(shortcutSetting(action), QKeySequence::listToString(keys));
    showKeys(action, keys);
}

QString keyNameOf(const QWidget& window, const QString& command) {
    for (const QMenu* menu : window.findChild<QMenuBar*>({}, Qt::FindDirectChildrenOnly)
                                 ->findChildren<QMenu*>(Qt::FindDirectChildrenOnly))
        if (const auto* action = menu->findChild<QAction*>(command, Qt::FindDirectChildrenOnly))
            return action->shortcut().isEmpty()
                       ? plainTitle(action->text())
                       : action->shortcut().toString(QKeySequence::NativeText);
    return {};
}

} // namespace dabble
