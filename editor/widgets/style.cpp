#include "editor/widgets/style.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

namespace dabble {

QToolButton* iconButton(const QString& icon, const QString& tip) {
    auto* button = new QToolButton;
    button->setIcon(iconNamed(icon));
    button->setIconSize({16, 16});
    button->setToolTip(plainTip(tip));
    button->setAccessibleName(tip);
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QLabel* plainLabel(const QString& text) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    return label;
}

QLabel* hintLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    label->setAlignment(Qt::AlignCenter);
    label->setWordWrap(true);
    label->setMargin(8);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QLabel* hintInside(QWidget& list, const QString& text, Qt::Alignment place) {
    QLabel* label = hintLabel(text);
    label->setObjectName("hint");
    label->setAlignment(Qt::AlignHCenter | place);
    label->setAttribute(Qt::WA_TransparentForMouseEvents);
    auto* layout = new QVBoxLayout(&list);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->setContentsMargins({});
    layout->addWidget(label);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    return label;
}

void ignoreWheel(QWidget& widget) {
    class WheelFilter : public QObject {
    public:
        using QObject::QObject;

    protected:
        bool eventFilter(QObject* /*watched*/, QEvent* event) override {
            if (event->type() == QEvent::Wheel)
                event->ignore();
            return event->type() == QEvent::Wheel;
        }
    };
    widget.installEventFilter(new WheelFilter(&widget));
}

QString plainTip(const QString& text) {
    constexpr int longestUnwrapped = 50;
    return Qt::convertFromPlainText(text, text.size() > longestUnwrapped ? Qt::WhiteSpaceNormal
                                                                         : Qt::WhiteSpacePre);
}

void paintChecker(QPainter& painter, const QRect& area) {
    constexpr int cell = 6;
    QImage tile(2 * cell, 2 * cell, QImage::Format_RGB32);
    tile.fill(themeColors::raised);
    QPainter cells(&tile);
    cells.fillRect(0, 0, cell, cell, themeColors::line);
    cells.fillRect(cell, cell, cell, cell, themeColors::line);
    cells.end();
    painter.setBrushOrigin(area.topLeft());
    painter.fillRect(area, QBrush(tile));
}

} // namespace dabble
