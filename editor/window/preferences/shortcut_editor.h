#pragma once

#include "editor/window/shortcuts.h"

#include <QWidget>
#include <array>

class QLabel;
class QLineEdit;
class QPushButton;
class QTreeWidget;

namespace dabble {

class ShortcutButton;

/// Lists the commands, and assigns each up to two keys. A key never belongs to two commands: a key
/// that is in use is reassigned only after the user confirms.
class ShortcutEditor : public QWidget {
    Q_OBJECT

public:
    explicit ShortcutEditor(QList<NamedCommand> commands);

private:
    QLayout* makeKeyRow();
    QLayout* makeConflictRow();
    QAction* currentAction() const;
    void filter();
    void refresh();
    void replaceKey(qsizetype slot, const QKeySequence& key);
    void propose(const QList<QKeySequence>& keys);
    void settle();
    void resetAll();

    QList<NamedCommand> m_commands; ///< One for each row of `m_list`.
    QList<QKeySequence> m_proposed; ///< Keys proposed for the current command.
    QLineEdit* m_search;
    QTreeWidget* m_list;
    std::array<ShortcutButton*, 2> m_keys{};
    std::array<QWidget*, 2> m_clears{};
    QPushButton* m_reset = nullptr;
    QLabel* m_conflict = nullptr;
    QPushButton* m_reassign = nullptr;
};

} // namespace dabble
