#pragma once

#include <QDialog>

class QLineEdit;
class QTreeWidget;

namespace dabble {

/// Finds a menu command by any word of its title or menu path, and runs it.
class CommandSearch : public QDialog {
    Q_OBJECT

public:
    /// Beside each command stands its key, or else its "what's this" text, which is searched too.
    CommandSearch(QWidget& parent, const QList<QAction*>& commands);

    /// Shows it as a menu would be, at a point of the screen.
    void popUp(QPoint point, const QString& prompt);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void collect(const QList<QAction*>& actions, const QString& path);
    void filter(const QString& words);
    void runCurrent();

    QLineEdit* m_words;
    QTreeWidget* m_list;
    QList<QAction*> m_actions; ///< One for each row of `m_list`.
};

} // namespace dabble
