#pragma once

// The colours and small parts that make the panels look alike.

#include "core/model/schema/value.h"
#include "editor/widgets/theme_colors.h"

#include <QColor>
#include <QIcon>

class QLabel;
class QPainter;
class QToolButton;

namespace dabble {

inline QColor seeThrough(QColor color, int alpha) {
    color.setAlpha(alpha);
    return color;
}

inline QColor toQColor(Color color) {
    return QColor::fromRgba(color.argb());
}

/// An icon from `resources/icons`, drawn in the current theme's colours.
QIcon iconNamed(const QString& name);

/// `tip` is the button's tool tip and its accessible name.
QToolButton* iconButton(const QString& icon, const QString& tip);

/// A label that never reads its text as markup, so it is safe for names that users typed.
QLabel* plainLabel(const QString& text = {});

/// A faint, centred, wrapped label for the message of an empty panel.
QLabel* hintLabel(const QString& text);

/// A hint over a list's viewport, for the caller to show while the list has few or no rows.
QLabel* hintInside(QWidget& list, const QString& text, Qt::Alignment place = Qt::AlignVCenter);

/// Makes the wheel scroll the container of `widget`, and never change the widget's value.
void ignoreWheel(QWidget& widget);

/// A tool tip that shows `text` as it is, wrapped.
QString plainTip(const QString& text);

/// Paints the checkerboard that shows through transparent pixels.
void paintChecker(QPainter& painter, const QRect& area);

} // namespace dabble
