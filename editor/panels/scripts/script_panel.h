#pragma once

#include "core/sim/scripts/script_machine.h"
#include "editor/document/document.h"
#include "editor/jobs/clock.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace dabble {

class ChoiceBox;
class CodeEditor;
class Playback;

/// Edits one of the project's scripts, and shows what scripts print. Each key that is typed reaches
/// the project, and a run of typing is one undo step.
class ScriptPanel : public QWidget {
    Q_OBJECT

public:
    ScriptPanel(Document& document, Playback& playback);

    /// `line` is counted from 1, and 0 leaves the cursor alone.
    void open(const std::string& name, int line);
    void focusCode();

    QSize sizeHint() const override { return {600, 320}; }

private:
    void refresh();
    void store();
    void endTyping();
    void showError();
    void showPrinted();
    void findNext();

    Document& m_document;
    Playback& m_playback;
    ChoiceBox* m_choice;
    QLineEdit* m_sought;
    CodeEditor* m_code;
    QLabel* m_hint;
    QPlainTextEdit* m_output;
    std::vector<std::string> m_printed;
    std::string m_name;
    std::optional<Shared<Script>> m_shown;
    std::optional<LuaError> m_syntaxError;
    std::optional<Gesture> m_typing;
    Timer m_pause; ///< Ends a run of typing, and has its error shown.
};

} // namespace dabble
