#pragma once

#include "tests/app/scratch.h"
#include "tests/editor/window/editor_driver.h"

#include <QPointer>

namespace dabble::test {

/// Drives the window with random user actions that all follow from one seed. Keeps projects in
/// `projects`, imports from `art`, and exports to `exports`, all in the scratch folder.
class RandomUser : public QObject {
public:
    RandomUser(EditorDriver& editor, const Scratch& scratch, int seed);

    /// Performs one random action, and waits for its effects.
    void takeTurn(int turn);
    /// The folders, and the files in `art`, that the last turn may have written to.
    const QStringList& mayHaveWritten() const { return m_mayHaveWritten; }
    /// How often each of the file commands has run.
    const std::map<QString, int>& fileCommands() const { return m_fileCommands; }

private:
    int below(qsizetype end);
    QPoint pointIn(const QWidget* widget);
    template <class Widget> Widget* anyShowing();
    void triggerAny();
    void clickAnyButton();
    void dragAnywhere(const QPointer<QWidget>& widget);
    void useFiles();
    void drawArt();
    void act();
    void answer(QWidget& dialog);
    bool eventFilter(QObject* watched, QEvent* event) override;

    EditorDriver& m_editor;
    const Scratch& m_scratch;
    RandomKey m_key;
    QString m_command; ///< The file command that is under way. Without one, dialogs are closed.
    QString m_path;    ///< The answer to that command's file dialog.
    QStringList m_mayHaveWritten;
    std::map<QString, int> m_fileCommands;
    QList<QPointer<QObject>> m_unpainted;
    bool m_isPainting = false;
};

} // namespace dabble::test
