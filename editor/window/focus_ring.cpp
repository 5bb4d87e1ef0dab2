#include "editor/window/focus_ring.h"

#include "editor/widgets/theme_colors.h"

#include <QApplication>
#include <QFocusEvent>
#include <QPainter>
#include <QWidget>

namespace dabble {

namespace {

constexpr int ringWidth = 2;

/// An outline over the edge of its parent widget, shown until the parent loses the focus.
class FocusRing : public QWidget {
public:
    explicit FocusRing(QWidget* focused) : QWidget(focused) {
        setObjectName("focus ring");
        setAttribute(Qt::WA_TransparentForMouseEvents);
        focused->installEventFilter(this);
        fit();
        show();
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Resize) {
            fit();
        } else if (event->type() == QEvent::FocusOut || event->type() == QEvent::MouseButtonPress) {
            hide();
            deleteLater();
        }
        return false;
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        // Around the viewport, the accent colour is reserved for when the game has the keyboard.
        QPainter(this).fillRect(rect(), parent()->inherits("dabble::Viewport")
                                            ? themeColors::warm
                                            : themeColors::accent);
    }

private:
    void fit() {
        resize(parentWidget()->size());
        setMask(QRegion(rect()) - rect().adjusted(ringWidth, ringWidth, -ringWidth, -ringWidth));
    }
};

class FocusWatcher : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        // A text field draws its own focus border.
        if (event->type() != QEvent::FocusIn || watched != QApplication::focusWidget() ||
            watched->inherits("QLineEdit") || watched->inherits("QAbstractSpinBox"))
            return false;
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        if (reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason ||
            reason == Qt::ShortcutFocusReason)
            new FocusRing(QApplication::focusWidget());
        return false;
    }
};

} // namespace

void showKeyboardFocus() {
    qApp->installEventFilter(new FocusWatcher(qApp));
}

} // namespace dabble
