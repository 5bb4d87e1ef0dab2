#include "editor/panels/rules/lua_field.h"

#include "core/sim/scripts/script_machine.h"
#include "editor/document/lua_completion.h"
#include "editor/document/text.h"
#include "editor/widgets/style.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QStringListModel>

namespace dabble {

LuaField::LuaField(Document& document, const QString& prefix, QString editText,
                   std::function<void(Draft&, const std::string&)> store)
    : m_document(document), m_editText(std::move(editText)), m_store(std::move(store)),
      m_line(new QLineEdit), m_note(plainLabel()),
      m_completer(new QCompleter(new QStringListModel(this), this)) {
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(1);
    if (!prefix.isEmpty()) {
        QLabel* axis = plainLabel(prefix + ' ');
        axis->setForegroundRole(QPalette::PlaceholderText);
        layout->addWidget(axis, 0, 0);
    }
    layout->addWidget(m_line, 0, 1);
    layout->addWidget(m_note, 1, 1);
    setFocusProxy(m_line);
    m_line->setAccessibleName(tr("Expression"));
    m_line->setMinimumWidth(fontMetrics().averageCharWidth() * 8);
    m_line->installEventFilter(this);
    m_note->setWordWrap(true);
    m_note->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_completer->setWidget(m_line);
    m_completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    m_completer->popup()->installEventFilter(this);
    connect(m_completer, qOverload<const QString&>(&QCompleter::activated), this,
            [this](const QString& word) { m_line->insert(word.mid(m_typed)); });
    connect(m_line, &QLineEdit::textEdited, this, [this] {
        type();
        complete();
    });
    connect(m_line, &QLineEdit::editingFinished, this, &LuaField::finish);
}

void LuaField::setVisible(bool isVisible) {
    const bool changes = isHidden() == isVisible;
    QWidget::setVisible(isVisible);
    if (changes)
        emit visibilityChanged();
}

void LuaField::showLua(const std::optional<std::string>& lua) {
    // While it is being typed, only another's change, such as an undo, replaces the text.
    const bool isNews = std::exchange(m_stored, lua) != lua && lua != m_line->text().toStdString();
    if (m_isTyping && !isNews)
        return;
    m_isTyping = false;
    m_line->setPlaceholderText(lua ? "" : tr("mixed"));
    if (m_line->text() == qt(lua.value_or("")))
        return;
    m_line->setText(qt(lua.value_or("")));
    m_line->setCursorPosition(0);
    check();
}

void LuaField::beginTyping(const QString& text) {
    m_line->setText(text);
    m_line->setFocus();
    type();
}

bool LuaField::isBeingTyped() const {
    return m_isTyping;
}

std::string LuaField::soundLua() const {
    return m_isSound ? m_line->text().trimmed().toStdString() : std::string();
}

void LuaField::showNote(const QString& text, bool isError) {
    QPalette colors;
    colors.setColor(QPalette::WindowText, isError ? themeColors::danger : themeColors::faint);
    if (m_note->text() == text)
        return;
    m_note->setPalette(colors);
    m_note->setText(text);
}

void LuaField::showValue(const QString& text, bool isError) {
    if (m_isSound)
        showNote(text, isError);
}

void LuaField::check() {
    const std::string lua = m_line->text().trimmed().toStdString();
    const auto error = lua.empty() ? std::nullopt : ScriptMachine().checkExpression(lua);
    m_isSound = !error;
    m_line->setToolTip(plainTip(m_line->text()));
    showNote(error         ? qt(error->message)
             : lua.empty() ? tr("Lua, such as player.x + 2")
                           : QString(),
             error.has_value());
}

void LuaField::type() {
    m_isTyping = true;
    if (m_line->text().startsWith(formulaMark))
        m_line->setText(m_line->text().mid(1));
    check();
    if (soundLua().empty())
        return;
    if (!m_gesture || !m_gesture->isActive())
        m_gesture.emplace(m_document, m_editText);
    m_gesture->update([this](Draft& draft) { m_store(draft, m_line->text().toStdString()); });
}

void LuaField::finish() {
    if (!m_isTyping || m_completer->popup()->isVisible())
        return;
    m_isTyping = false;
    const std::string lua = m_line->text().trimmed().toStdString();
    if (!m_gesture || !m_gesture->isActive())
        m_gesture.emplace(m_document, m_editText);
    m_gesture->update([&](Draft& draft) { m_store(draft, lua); });
    m_gesture->commit();
    emit finished();
}

void LuaField::complete() {
    const QString before = m_line->text().first(m_line->cursorPosition());
    const LuaCompletion found = completeLua(m_document.project(), before);
    m_typed = found.typed;
    static_cast<QStringListModel*>(m_completer->model())->setStringList(found.words);
    if (const QString tip = luaCallTip(before); !tip.isEmpty() && !m_isSound)
        showNote(tip, false);
    if (found.words.isEmpty())
        return m_completer->popup()->hide();
    m_completer->complete();
    m_completer->popup()->setCurrentIndex(m_completer->completionModel()->index(0, 0));
}

bool LuaField::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::KeyPress)
        return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (QAbstractItemView* list = m_completer->popup(); watched == list) {
        if (!isEnter && key != Qt::Key_Tab)
            return false;
        list->hide();
        m_line->insert(list->currentIndex().data().toString().mid(m_typed));
        return true;
    }
    if (key == Qt::Key_Escape) {
        m_isTyping = false;
        m_gesture.reset();
        showLua(std::optional(m_stored));
        emit finished();
    }
    if (isEnter)
        finish();
    if (isEnter || key == Qt::Key_Escape)
        m_line->clearFocus();
    return isEnter || key == Qt::Key_Escape;
}

} // namespace dabble
