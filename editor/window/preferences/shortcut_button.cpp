#include "editor/window/preferences/shortcut_button.h"

#include "editor/document/text.h"

#include <QKeyEvent>

namespace dabble {

ShortcutButton::ShortcutButton() {
    setCheckable(true);
    setAutoDefault(false);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumWidth(fontMetrics().averageCharWidth() * 22);
    connect(this, &QPushButton::toggled, this, &ShortcutButton::showState);
    showState();
}

void ShortcutButton::showKey(const QKeySequence& key) {
    m_key = key;
    setChecked(false);
    showState();
}

void ShortcutButton::showState() {
    if (isChecked())
        setText(tr("Press a key…"));
    else
        setText(m_key.isEmpty() ? tr("None") : menuText(m_key.toString(QKeySequence::NativeText)));
}

bool ShortcutButton::event(QEvent* event) {
    if (event->type() == QEvent::FocusOut)
        setChecked(false);
    if (!isChecked() ||
        (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride))
        return QPushButton::event(event);
    event->accept();
    if (event->type() == QEvent::KeyPress)
        take(*static_cast<QKeyEvent*>(event));
    return true;
}

void ShortcutButton::take(const QKeyEvent& event) {
    const auto key =
        event.key() == Qt::Key_Backtab ? Qt::Key_Tab : static_cast<Qt::Key>(event.key());
    if (QList{Qt::Key_Shift, Qt::Key_Control, Qt::Key_Alt, Qt::Key_AltGr, Qt::Key_Meta,
              Qt::Key_Super_L, Qt::Key_Super_R, Qt::Key_unknown}
            .contains(key))
        return;
    Qt::KeyboardModifiers held = event.modifiers() & (Qt::ShiftModifier | Qt::ControlModifier |
                                                      Qt::AltModifier | Qt::MetaModifier);
    // The Shift that it takes to type a symbol is part of that symbol.
    if (key > Qt::Key_Space && key < Qt::Key_Escape && !QChar::isLetter(static_cast<char32_t>(key)))
        held &= ~Qt::ShiftModifier;
    setChecked(false);
    if (key != Qt::Key_Escape)
        emit taken(QKeyCombination(held, key));
}

} // namespace dabble
