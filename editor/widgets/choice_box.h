#pragma once

#include <QAbstractItemView>
#include <QComboBox>
#include <QWheelEvent>

namespace dabble {

/// A combo box that fits narrow panels, and that the wheel scrolls past unless it has the focus.
class ChoiceBox : public QComboBox {
public:
    ChoiceBox() {
        setFocusPolicy(Qt::StrongFocus);
        setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
        setMinimumContentsLength(5);
    }

    /// Rebuilds the list only if `items` changed, so that an open popup is not disturbed.
    void setItems(const QStringList& items, qsizetype current) {
        if (std::exchange(m_items, items) != items) {
            clear();
            addItems(items);
        }
        setCurrentIndex(static_cast<int>(current));
    }

    /// The list is as wide as its items, however narrow the box is.
    void showPopup() override {
        const int most = fontMetrics().averageCharWidth() * 60;
        view()->setMinimumWidth(
            std::min(most, view()->sizeHintForColumn(0) + 2 * fontMetrics().height()));
        QComboBox::showPopup();
    }

protected:
    /// A key with Ctrl is a command, which the window looks up.
    void keyPressEvent(QKeyEvent* event) override {
        if (event->modifiers().testFlag(Qt::ControlModifier))
            event->ignore();
        else
            QComboBox::keyPressEvent(event);
    }

    void wheelEvent(QWheelEvent* event) override {
        if (hasFocus())
            QComboBox::wheelEvent(event);
        else
            event->ignore();
    }

private:
    QStringList m_items;
};

} // namespace dabble
