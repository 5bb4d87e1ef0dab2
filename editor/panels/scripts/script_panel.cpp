#include "editor/panels/scripts/script_panel.h"

#include "editor/document/text.h"
#include "editor/panels/scripts/code_editor.h"
#include "editor/preview/playback.h"
#include "editor/widgets/choice_box.h"
#include "editor/widgets/style.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSplitter>

namespace dabble {

ScriptPanel::ScriptPanel(Document& document, Playback& playback)
    : m_document(document), m_playback(playback), m_choice(new ChoiceBox), m_sought(new QLineEdit),
      m_code(new CodeEditor(document)),
      m_hint(hintLabel(tr("Give an entity the Scripts component and press Edit, or choose New "
                          "Script from the Add menu."))),
      m_output(new QPlainTextEdit) {
    constexpr int pauseMilliseconds = 700;
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(4, 2, 4, 2);
    bar->addWidget(m_choice);
    bar->addStretch();
    bar->addWidget(m_sought);
    auto* split = new QSplitter;
    split->addWidget(m_code);
    split->addWidget(m_output);
    split->setStretchFactor(0, 3);
    split->setStretchFactor(1, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(bar);
    layout->addWidget(split, 1);
    layout->addWidget(m_hint, 1);

    m_choice->setObjectName("chosen script");
    m_choice->setAccessibleName(tr("Script"));
    m_choice->setMinimumContentsLength(18);
    m_sought->setObjectName("find in script");
    m_sought->setPlaceholderText(tr("Find"));
    m_sought->setAccessibleName(tr("Find"));
    m_code->setObjectName("code");
    m_output->setObjectName("printed");
    m_output->setAccessibleName(tr("What scripts print"));
    m_output->setReadOnly(true);
    m_output->setFrameShape(QFrame::NoFrame);
    m_output->hide();
    m_pause.setSingleShot(true);
    m_pause.setInterval(pauseMilliseconds);
    addAction(tr("Find"), QKeySequence::Find, this, [this] {
        m_sought->setFocus();
        m_sought->selectAll();
    })->setShortcutContext(Qt::WidgetWithChildrenShortcut);

    connect(m_choice, &QComboBox::textActivated, this,
            [this](const QString& name) { open(name.toStdString(), 0); });
    connect(m_sought, &QLineEdit::returnPressed, this, &ScriptPanel::findNext);
    connect(m_code, &QsciScintilla::textChanged, this, &ScriptPanel::store);
    connect(m_code, &CodeEditor::focusLost, this, &ScriptPanel::endTyping);
    connect(&m_pause, &Timer::timeout, this, &ScriptPanel::endTyping);
    connect(&document, &Document::projectChanged, this, &ScriptPanel::refresh);
    connect(&playback, &Playback::frameChanged, this, &ScriptPanel::showError);
    connect(&playback, &Playback::frameChanged, this, &ScriptPanel::showPrinted);
    refresh();
}

void ScriptPanel::open(const std::string& name, int line) {
    endTyping();
    if (std::exchange(m_name, name) != name) {
        const QSignalBlocker notAnEdit(m_code);
        m_code->clear();
        m_shown.reset();
    }
    refresh();
    showPrinted();
    if (line > 0) {
        m_code->setCursorPosition(line - 1, 0);
        m_code->ensureLineVisible(line - 1);
    }
}

void ScriptPanel::focusCode() {
    m_code->setFocus();
}

void ScriptPanel::refresh() {
    const Assets<Script>& scripts = m_document.project().scripts;
    QStringList names;
    for (const auto& [name, script] : scripts) {
        names += qt(name);
        if (!scripts.contains(m_name) && m_shown && script.get() == m_shown->get())
            m_name = name; // It has been renamed.
    }
    if (!scripts.contains(m_name) && !scripts.empty())
        m_name = scripts.begin()->first;
    m_choice->setItems(names, names.indexOf(qt(m_name)));
    for (QWidget* part :
         std::initializer_list<QWidget*>{m_choice, m_sought, m_code->parentWidget()})
        part->setVisible(!scripts.empty());
    m_hint->setVisible(scripts.empty());
    if (scripts.empty() || (m_shown && m_shown->get() == scripts.at(m_name).get()))
        return;
    m_shown = scripts.at(m_name);
    const ScriptSource& source = (*m_shown)->code;
    if (ScriptSource(m_code->text().toStdString()) != source)
        m_code->showText(qt(source.text()));
    m_syntaxError = ScriptMachine().checkScript(m_name, source.text());
    showError();
}

void ScriptPanel::store() {
    if (!m_document.project().scripts.contains(m_name))
        return;
    Script typed;
    try {
        typed = readScript(m_code->text().toStdString());
    } catch (const Error& error) {
        emit m_document.explained(qt(error.problem().cause));
        // Queued, since the editor cannot be changed while it reports a change.
        QMetaObject::invokeMethod(
            this, [this] { m_code->showText(qt((*m_shown)->code.text())); }, Qt::QueuedConnection);
        return;
    }
    if (!m_typing || !m_typing->isActive())
        m_typing.emplace(m_document, tr("Edit Script"));
    m_pause.start();
    m_typing->update([&](Draft& draft) { draft.project.scripts[m_name] = typed; });
}

void ScriptPanel::endTyping() {
    if (m_typing)
        m_typing->commit();
    m_typing.reset();
    showError();
}

void ScriptPanel::showError() {
    // A line that is half typed is always wrong.
    if (m_typing && m_typing->isActive())
        return m_code->showError(0, {});
    if (m_syntaxError)
        return m_code->showError(m_syntaxError->line, qt(m_syntaxError->message));
    for (const auto& [place, message] : m_playback.game().state().session.failures)
        if (place.script == m_name)
            return m_code->showError(place.line, qt(message));
    m_code->showError(0, {});
}

void ScriptPanel::showPrinted() {
    const std::vector<std::string>& printed = m_playback.game().state().levelState.printed;
    if (!isVisible() || printed == m_printed)
        return;
    m_printed = printed;
    QStringList lines;
    for (const std::string& line : printed)
        lines += qt(line);
    m_output->setPlainText(lines.join('\n'));
    m_output->moveCursor(QTextCursor::End);
    m_output->show();
}

void ScriptPanel::findNext() {
    m_code->findFirst(m_sought->text(), false, false, false, true);
}

} // namespace dabble
