#include "editor/viewport/guide_painter.h"

#include "editor/widgets/style.h"

namespace dabble {

GuidePainter::GuidePainter(QPainter& painter, const ViewCamera& camera, const Game& game)
    : m_painter(painter), m_camera(camera), m_cast(game.cast()), m_state(game.state()) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
}

QPolygonF GuidePainter::pointsOf(const std::vector<Vec2>& places) const {
    QPolygonF points;
    for (const Vec2 place : places)
        points += m_camera.toPoint(place);
    return points;
}

void GuidePainter::line(const std::vector<Vec2>& places, const QColor& color, bool closed,
                        Qt::PenStyle style) {
    QPolygonF points = pointsOf(places);
    if (closed && !points.isEmpty())
        points += QPointF(points.front());
    m_painter.setPen(QPen(color, 1.4, style));
    m_painter.drawPolyline(points);
}

void GuidePainter::fill(const std::vector<Vec2>& places, const QColor& color) {
    m_painter.setPen(QPen(color, 1));
    m_painter.setBrush(seeThrough(color, 50));
    m_painter.drawPolygon(pointsOf(places));
}

std::vector<Vec2> GuidePainter::arc(Vec2 centre, double radius, double from, double to) {
    constexpr int sides = 48;
    std::vector<Vec2> places;
    places.reserve(sides + 2);
    for (int i = 0; i <= sides; ++i)
        places.push_back(centre + rotated({radius, 0}, from + (to - from) * i / sides));
    return places;
}

void GuidePainter::ring(Vec2 centre, double radius, const QColor& color) {
    if (radius > 0)
        line(arc(centre, radius, 0, tau), seeThrough(color, 190));
}

void GuidePainter::mark(Vec2 place, const QColor& color, qreal radius) {
    m_painter.setPen(darkColors::well);
    m_painter.setBrush(color);
    m_painter.drawEllipse(m_camera.toPoint(place), radius, radius);
}

void GuidePainter::label(std::size_t index, const QString& text) {
    const Bounds body = m_cast.box(index, m_state).bounds();
    QRectF area = m_painter.fontMetrics().boundingRect(text).adjusted(-4, 0, 4, 0);
    area.moveCenter(m_camera.toPoint({body.centre().x, body.max.y}) - QPointF(0, 40));
    m_painter.fillRect(area, seeThrough(themeColors::well, 190));
    m_painter.setPen(themeColors::text);
    m_painter.drawText(area, Qt::AlignCenter, text);
}

} // namespace dabble
