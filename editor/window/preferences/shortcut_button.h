#pragma once

#include <QPushButton>

namespace dabble {

/// Shows a key. Once pressed it takes the next key, whichever that is; Esc cancels.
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
