#pragma once

#include "editor/document/document.h"

#include <Qsci/qsciscintilla.h>

namespace dabble {

/// A text editor for Lua, with colours, completion and a mark for an error. It keeps no undo
/// history, and leaves the keys for that to the window.
class CodeEditor : public QsciScintilla {
    Q_OBJECT

public:
    explicit CodeEditor(const Document& document);

    /// Replaces only the part that differs, so that the cursor and the view stay.
    void showText(const QString& wanted);
    /// `line` is counted from 1. An empty message clears the mark.
    void showError(int line, const QString& message);

signals:
    void focusLost();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void applyTheme();
    QString lineBeforeCursor() const;
    void offerWords();
    /// Indents a new line of a block, and takes back the indent of a line that ends one.
    void indentFor(int typed);

    const Document& m_document;
    std::pair<int, QString> m_error;
    qsizetype m_typed = 0; ///< Of the word that is being completed.
};

} // namespace dabble
