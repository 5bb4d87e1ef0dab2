#include "editor/panels/scripts/code_editor.h"

#include "editor/document/lua_completion.h"
#include "editor/widgets/theme_colors.h"

#include <QApplication>
#include <QFontDatabase>
#include <QKeyEvent>
#include <QRegularExpression>
#include <Qsci/qscicommandset.h>
#include <Qsci/qscilexerlua.h>
#include <Qsci/qscistyle.h>

namespace dabble {
namespace {

constexpr int spacesPerIndent = 4;
constexpr int errorStyle = 40; // The lexer's styles end below this.

/// Also colours Dabble's own names.
class LuaLexer : public QsciLexerLua {
public:
    using QsciLexerLua::QsciLexerLua;

    const char* keywords(int set) const override {
        return set == 2   ? "self other spawned player vars pointer view"
               : set == 1 ? QsciLexerLua::keywords(1)
                          : "";
    }
};

} // namespace

CodeEditor::CodeEditor(const Document& document) : m_document(document) {
    setAccessibleName(tr("Script"));
    setFrameShape(NoFrame);
    setUtf8(true);
    setEolMode(EolUnix);
    setLexer(new LuaLexer(this));
    setIndentationsUseTabs(false);
    setTabWidth(spacesPerIndent);
    setBackspaceUnindents(true);
    setBraceMatching(StrictBraceMatch);
    setCaretLineVisible(true);
    setMarginLineNumbers(0, true);
    setMarginWidth(1, 6);
    setWrapMode(WrapWord);
    setWrapIndentMode(WrapIndentIndented);
    setAnnotationDisplay(AnnotationBoxed);
    setContextMenuPolicy(Qt::NoContextMenu);
    SendScintilla(SCI_SETUNDOCOLLECTION, 0L);
    SendScintilla(SCI_SETPASTECONVERTENDINGS, 1L);
    // Other keys with Ctrl are the window's.
    for (QsciCommand* command : standardCommands()->commands()) {
        const QKeyCombination key = QKeyCombination::fromCombined(command->key());
        if (key.keyboardModifiers().testFlag(Qt::ControlModifier) &&
            !QList{Qt::Key_A, Qt::Key_C, Qt::Key_V, Qt::Key_X}.contains(key.key()) &&
            key.key() < Qt::Key_Escape)
            command->setKey(0);
        if (command->command() == QsciCommand::Undo || command->command() == QsciCommand::Redo)
            command->setAlternateKey(0);
    }
    connect(this, &QsciScintillaBase::SCN_CHARADDED, this, [this](int typed) {
        indentFor(typed);
        offerWords();
    });
    connect(this, &QsciScintilla::userListActivated, this,
            [this](int /*list*/, const QString& word) { replaceSelectedText(word.mid(m_typed)); });
    applyTheme();
    onThemeChange(this, [this] { applyTheme(); });
}

void CodeEditor::applyTheme() {
    QFont letters = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    letters.setPointSizeF(QApplication::font().pointSizeF());
    lexer()->setDefaultFont(letters);
    lexer()->setFont(letters);
    lexer()->setDefaultPaper(themeColors::well);
    lexer()->setPaper(themeColors::well);
    lexer()->setDefaultColor(themeColors::text);
    lexer()->setColor(themeColors::text);
    for (const auto& [style, color] : {std::pair(QsciLexerLua::Comment, themeColors::faint),
                                       {QsciLexerLua::LineComment, themeColors::faint},
                                       {QsciLexerLua::Number, themeColors::warm},
                                       {QsciLexerLua::Keyword, themeColors::violet},
                                       {QsciLexerLua::BasicFunctions, themeColors::accent},
                                       {QsciLexerLua::String, themeColors::solid},
                                       {QsciLexerLua::Character, themeColors::solid},
                                       {QsciLexerLua::LiteralString, themeColors::solid},
                                       {QsciLexerLua::UnclosedString, themeColors::danger}})
        lexer()->setColor(color, style);
    setCaretForegroundColor(themeColors::text);
    setCaretLineBackgroundColor(themeColors::panel);
    setSelectionBackgroundColor(themeColors::selected);
    resetSelectionForegroundColor();
    setMatchedBraceBackgroundColor(themeColors::line);
    setMatchedBraceForegroundColor(themeColors::text);
    setUnmatchedBraceBackgroundColor(themeColors::well);
    setUnmatchedBraceForegroundColor(themeColors::danger);
    setMarginsFont(letters);
    setMarginWidth(0, "00000");
    setMarginsBackgroundColor(themeColors::well);
    setMarginsForegroundColor(themeColors::faint);
    setCallTipsBackgroundColor(themeColors::raised);
    setCallTipsForegroundColor(themeColors::text);
    QsciStyle(errorStyle, {}, themeColors::danger, themeColors::panel, letters).apply(this);
}

void CodeEditor::showText(const QString& wanted) {
    const QByteArray now = text().toUtf8();
    const QByteArray next = wanted.toUtf8();
    if (now == next)
        return;
    qsizetype first =
        std::mismatch(now.begin(), now.end(), next.begin(), next.end()).first - now.begin();
    first = first == 0 ? 0 : now.lastIndexOf('\n', first - 1) + 1;
    qsizetype kept =
        std::mismatch(now.rbegin(), now.rend() - first, next.rbegin(), next.rend() - first).first -
        now.rbegin();
    while (kept > 0 && (now[now.size() - kept] & 0xc0) == 0x80)
        --kept; // Do not split a UTF-8 character.
    const QSignalBlocker notAnEdit(this);
    const QByteArray middle = next.mid(first, next.size() - kept - first);
    SendScintilla(SCI_SETTARGETRANGE, static_cast<unsigned long>(first),
                  static_cast<long>(now.size() - kept));
    SendScintilla(SCI_REPLACETARGET, static_cast<uintptr_t>(middle.size()), middle.constData());
    if (hasFocus())
        SendScintilla(SCI_GOTOPOS, static_cast<unsigned long>(first + middle.size()));
}

void CodeEditor::showError(int line, const QString& message) {
    if (std::exchange(m_error, {line, message}) == std::pair(line, message))
        return;
    clearAnnotations();
    const int columns = (viewport()->width() - marginWidth(0)) /
                            QFontMetrics(lexer()->defaultFont()).averageCharWidth() -
                        12;
    const QRegularExpression fullLine(QString("(?=.{%1})(.{1,%1}) ").arg(std::max(columns, 20)));
    if (!message.isEmpty())
        annotate(std::clamp(line, 1, lines()) - 1, QString(message).replace(fullLine, "\\1\n"),
                 errorStyle);
}

QString CodeEditor::lineBeforeCursor() const {
    int line = 0;
    int column = 0;
    getCursorPosition(&line, &column);
    return text(positionFromLineIndex(line, 0), positionFromLineIndex(line, column));
}

void CodeEditor::offerWords() {
    const QString before = lineBeforeCursor();
    const LuaCompletion found = completeLua(m_document.project(), before);
    m_typed = found.typed;
    // One letter is more often a local's whole name than the start of a global's.
    const bool isBare = found.typed == 1 && !QString(".:\"'").contains(before.right(2).front());
    if (!found.words.isEmpty() && !isBare)
        return showUserList(1, found.words);
    cancelList();
    if (const QByteArray tip = luaCallTip(before).toUtf8(); tip.isEmpty())
        SendScintilla(SCI_CALLTIPCANCEL);
    else if (!isCallTipActive())
        SendScintilla(SCI_CALLTIPSHOW, static_cast<uintptr_t>(SendScintilla(SCI_GETCURRENTPOS)),
                      tip.constData());
}

void CodeEditor::indentFor(int typed) {
    static const QRegularExpression opens(
        R"((\b(then|do|else|repeat)|\bfunction\b[^)]*\)|\{)\s*$)");
    int line = 0;
    int column = 0;
    getCursorPosition(&line, &column);
    int above = line - 1;
    while (above > 0 && text(above).trimmed().isEmpty())
        --above;
    if (above < 0)
        return;
    const int inside = indentation(above) + (text(above).contains(opens) ? spacesPerIndent : 0);
    const QString word = lineBeforeCursor().trimmed();
    if (typed == '\n') {
        setIndentation(line, inside);
        setCursorPosition(line, inside);
    } else if (word == "end" || word == "else" || word == "until" || word == "}") {
        setIndentation(line, std::max(0, inside - spacesPerIndent));
    }
}

void CodeEditor::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && !isListActive() && !isCallTipActive())
        clearFocus();
    else if (event->key() == Qt::Key_Space && event->modifiers() == Qt::ControlModifier)
        offerWords();
    else
        QsciScintilla::keyPressEvent(event);
}

void CodeEditor::focusOutEvent(QFocusEvent* event) {
    QsciScintilla::focusOutEvent(event);
    emit focusLost();
}

} // namespace dabble
