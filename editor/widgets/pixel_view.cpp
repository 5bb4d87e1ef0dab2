#include "editor/widgets/pixel_view.h"

#include "editor/widgets/arrows.h"
#include "editor/widgets/style.h"
#include "editor/widgets/thumbnails.h"

#include <QPainter>
#include <QWheelEvent>

namespace dabble {

PixelView::PixelView() {
    setFocusPolicy(Qt::TabFocus);
}

void PixelView::setImage(QImage image) {
    m_image = std::move(image);
    update();
}

void PixelView::setOutlines(QList<QRect> outlines) {
    m_outlines = std::move(outlines);
    update();
}

void PixelView::setMarks(QList<QPoint> marks) {
    m_marks = std::move(marks);
    update();
}

void PixelView::shareViewWith(PixelView& other) {
    m_linkedView = &other;
    other.m_linkedView = this;
}

QRectF PixelView::imageArea() const {
    const QRectF fitted =
        fittedRect(m_image.size(), rect().adjusted(4, 4, -4, -4), devicePixelRatioF());
    QRectF area({}, fitted.size() * m_zoom);
    area.moveCenter(fitted.center() + m_pan);
    return area;
}

void PixelView::setView(qreal zoom, QPointF pan) {
    const QSizeF reach = imageArea().size() / m_zoom * (zoom - 1) / 2;
    for (PixelView* view : {this, m_linkedView.data()})
        if (view) {
            view->m_zoom = zoom;
            view->m_pan = {std::clamp(pan.x(), -reach.width(), reach.width()),
                           std::clamp(pan.y(), -reach.height(), reach.height())};
            view->update();
        }
}

void PixelView::wheelEvent(QWheelEvent* event) {
    zoomBy(event->angleDelta().y() / 120.0, event->position());
}

void PixelView::keyPressEvent(QKeyEvent* event) {
    if (const QPoint way = arrowOf(*event); !way.isNull() && !m_image.isNull())
        setView(m_zoom, m_pan - way * width() / 8);
    else if (event->key() == Qt::Key_Plus || event->key() == Qt::Key_Minus)
        zoomBy(event->key() == Qt::Key_Plus ? 1 : -1, rect().center());
    else
        event->ignore();
}

void PixelView::zoomBy(qreal doublings, QPointF around) {
    constexpr qreal largestPixel = 48;
    if (m_image.isNull())
        return;
    const QRectF area = imageArea();
    const qreal most = std::max(1.0, m_zoom * largestPixel * m_image.width() / area.width());
    const qreal zoom = std::clamp(m_zoom * std::exp2(doublings), 1.0, most);
    setView(zoom, m_pan + (area.center() - around) * (zoom / m_zoom - 1));
}

void PixelView::mousePressEvent(QMouseEvent* event) {
    m_grip = event->position() - m_pan;
}

void PixelView::mouseMoveEvent(QMouseEvent* event) {
    if (!m_image.isNull())
        setView(m_zoom, event->position() - m_grip);
}

void PixelView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), themeColors::well);
    if (m_image.isNull())
        return;
    const QRectF area = imageArea();
    const qreal scale = area.width() / m_image.width();
    paintChecker(painter, area.toRect() & rect());
    painter.setRenderHint(QPainter::SmoothPixmapTransform, scale * devicePixelRatioF() < 0.999);
    painter.drawImage(area, m_image);

    painter.setPen(QPen(themeColors::warm, 0));
    painter.translate(area.topLeft());
    for (const QRect& outline : std::as_const(m_outlines))
        painter.drawRect(
            QRectF(QPointF(outline.topLeft()) * scale, QSizeF(outline.size()) * scale));

    painter.setRenderHint(QPainter::Antialiasing);
    const qreal radius = 4 + scale * 0.7;
    for (const QPen& pen : {QPen(themeColors::well, 3.5), QPen(themeColors::danger, 1.5)}) {
        painter.setPen(pen);
        for (const QPoint mark : std::as_const(m_marks))
            painter.drawEllipse((QPointF(mark) + QPointF(0.5, 0.5)) * scale, radius, radius);
    }
}

} // namespace dabble
