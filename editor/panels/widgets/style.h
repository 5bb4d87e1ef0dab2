#pragma once

// The colours and small parts that make the panels look alike.

#include "core/model/value.h"
#include "editor/panels/widgets/ink.h"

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

/// One of `resources/icons`, in the inks of whichever theme is on when it is drawn.
QIcon iconNamed(const QString& name);

/// `tip` is also its accessible name.
QToolButton* iconButton(const QString& icon, const QString& tip);

/// Never reads its text as markup, so it is safe for users' names.
QLabel* plainLabel(const QString& text = {});

/// Faint, centred and wrapped: what an empty panel says.
QLabel* hintLabel(const QString& text);

/// A hint over a list's viewport, for the caller to show while there are few or none.
QLabel* hintInside(QWidget& list, const QString& text, Qt::Alignment place = Qt::AlignVCenter);

/// The wheel then scrolls what `widget` is in, and never changes `widget` itself.
void ignoreWheel(QWidget& widget);

/// A tool tip that shows `text` as it is, wrapped.
QString plainTip(const QString& text);

/// What shows through transparent pixels.
void paintChecker(QPainter& painter, const QRect& area);

} // namespace dabble
