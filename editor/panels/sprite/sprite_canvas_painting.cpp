#include "editor/document/text.h"
#include "editor/panels/sprite/sprite_canvas.h"
#include "editor/widgets/style.h"
#include "editor/widgets/thumbnails.h"

#include <QPainter>

namespace dabble {

void SpriteCanvas::paintPixels(QPainter& painter, const QRect& area, QPoint corner,
                               const QColor& tint) const {
    const Sight now = sight();
    // Only the pixels in sight are converted, and no more of them than the screen can show.
    const int stride = std::max(1, qRound(1 / (now.scale * devicePixelRatioF())));
    QRect part =
        QRectF(-now.origin / now.scale - corner, QSizeF(size()) / now.scale).toAlignedRect() &
        QRect({}, area.size());
    if (part.isEmpty())
        return;
    part.setTopLeft({part.x() / stride * stride, part.y() / stride * stride});
    QImage image = sheetImage(m_session.document().project(), *m_session.sprite(),
                              part.translated(area.topLeft()), stride);
    if (tint.isValid()) {
        QPainter tinter(&image);
        tinter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        tinter.fillRect(image.rect(), tint);
    }
    painter.drawImage(toRect(part.translated(corner)), image);
}

void SpriteCanvas::paintOnionSkin(QPainter& painter) const {
    const std::vector<Frame>& frames = m_session.sprite()->frames;
    const auto pivotOf = [](const Frame& frame) {
        return frame.pivot.value_or(Vec2(frame.width, frame.height) / 2);
    };
    for (const bool isLater : {false, true}) {
        const std::size_t number =
            isLater ? m_session.frameNumber() + 1 : m_session.frameNumber() - 1;
        if (number >= frames.size())
            continue;
        const Vec2 corner = pivotOf(m_session.frame()) - pivotOf(frames[number]);
        paintPixels(painter, areaOf(frames[number]), QPointF(corner.x, corner.y).toPoint(),
                    seeThrough(isLater ? darkColors::solid : darkColors::danger, 90));
    }
}

void SpriteCanvas::paintGrid(QPainter& painter) const {
    constexpr qreal smallestCell = 6;
    const Sight now = sight();
    const QRectF shown = toRect({{}, m_session.area().size()}) & rect();
    QList<QLineF> lines;
    const QPoint first = QPointF((shown.topLeft() - now.origin) / now.scale).toPoint();
    for (int x = first.x();
         now.scale >= smallestCell && now.origin.x() + x * now.scale < shown.right(); ++x)
        lines +=
            QLineF(0, shown.top(), 0, shown.bottom()).translated(now.origin.x() + x * now.scale, 0);
    for (int y = first.y();
         now.scale >= smallestCell && now.origin.y() + y * now.scale < shown.bottom(); ++y)
        lines +=
            QLineF(shown.left(), 0, shown.right(), 0).translated(0, now.origin.y() + y * now.scale);
    painter.setPen(QPen(QColor(128, 128, 128, 60), 0));
    painter.drawLines(lines);
    painter.setPen(QPen(themeColors::line, 0));
    painter.drawRect(toRect({{}, m_session.area().size()}));
}

void SpriteCanvas::paintCross(QPainter& painter, Vec2 place, const QColor& color,
                              bool isRinged) const {
    const QPointF at = toPoint(place);
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(darkColors::well, 3.5), QPen(color, 1.5)}) {
        painter.setPen(pen);
        const qreal arm = isRinged ? 9 : 6;
        painter.drawLine(at - QPointF(arm, 0), at + QPointF(arm, 0));
        painter.drawLine(at - QPointF(0, arm), at + QPointF(0, arm));
        if (isRinged)
            painter.drawEllipse(at, 5, 5);
    }
}

void SpriteCanvas::paintBoxes(QPainter& painter) const {
    const Frame& frame = m_session.frame();
    painter.setRenderHint(QPainter::Antialiasing);
    // While pixels are drawn, the marks keep out of the way.
    painter.setOpacity(placesBoxes() ? 1 : 0.45);
    for (const FrameBox& box : frame.boxes) {
        const bool isChosen = box.name == m_session.box() && m_session.mode() > SpriteMode::Pivot;
        const QColor color =
            isChosen ? darkColors::warm : (box.isPoint() ? darkColors::pinned : darkColors::accent);
        const QRectF area = toRect({box.position.x, box.position.y, box.size.x, box.size.y});
        if (box.isPoint()) {
            paintCross(painter, box.position, color, false);
        } else {
            painter.setPen(QPen(color, isChosen ? 2 : 1.2));
            painter.setBrush(seeThrough(color, isChosen ? 40 : 0));
            painter.drawRect(area);
        }
        if (!placesBoxes())
            continue;
        QRectF label({}, fontMetrics().size(Qt::TextSingleLine, qt(box.name)) + QSize(6, 0));
        label.moveBottomLeft(area.topLeft() + (box.isPoint() ? QPointF(5, -4) : QPointF(0, -1)));
        label.moveRight(std::min<qreal>(label.right(), width()));
        painter.fillRect(label, seeThrough(darkColors::well, 200));
        painter.setPen(color);
        painter.drawText(label, Qt::AlignCenter, qt(box.name));
    }
    if (frame.pivot || m_session.mode() == SpriteMode::Pivot)
        paintCross(painter, frame.pivot.value_or(Vec2(frame.width, frame.height) / 2),
                   frame.pivot ? darkColors::solid : darkColors::faint, true);
}

void SpriteCanvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), themeColors::well);
    if (!m_session.sprite())
        return;
    const QRect area = m_session.area();
    paintChecker(painter, toRect({{}, area.size()}).toRect() & rect());
    if (m_showsOnionSkin && !m_session.showsSheet())
        paintOnionSkin(painter);
    paintPixels(painter, area, {});
    paintGrid(painter);
    const auto outline = [&](const QRect& pixels, Qt::PenStyle style) {
        for (const QPen& pen : {QPen(Qt::black, 0), QPen(Qt::white, 0, style)}) {
            painter.setPen(pen);
            painter.drawRect(toRect(pixels));
        }
    };
    if (!m_session.selection().isEmpty())
        outline(m_session.selection(), Qt::DashLine);
    if (m_pointed && !placesBoxes() && QRect({}, area.size()).contains(*m_pointed))
        outline({*m_pointed, *m_pointed}, Qt::DotLine);
    if (!m_session.showsSheet())
        paintBoxes(painter);
}

} // namespace dabble
