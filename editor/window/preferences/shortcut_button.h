#pragma once

#include <QPushButton>

namespace dabble {

/// A button that shows a shortcut. Once clicked, it captures the next key press; Esc cancels.
class ShortcutButton : public QPushButton {
    Q_OBJECT

public:
    ShortcutButton();

    void showKey(const QKeySequence& key);

signals:
    void taken(const QKeySequence& key);

protected:
    bool event(QEvent* event) override;

private:
    void showState();
    void take(const QKeyEvent& event);

    QKeySequence m_key;
};

} // namespace dabble
