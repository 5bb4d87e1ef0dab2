#include "editor/panels/tiles/shape_canvas.h"

#include "core/model/math/polygon.h"
#include "editor/widgets/style.h"

#include <QMouseEvent>
#include <QPainter>

namespace dabble {

ShapeCanvas::ShapeCanvas(QImage picture) : m_picture(std::move(picture)) {
    setAccessibleName(tr("Collision shapes"));
    setMinimumSize(352, 352);
    setCursor(Qt::CrossCursor);
}

void ShapeCanvas::setShapes(std::vector<TileShape> shapes) {
    m_shapes = std::move(shapes);
    update();
    emit changed();
}

double ShapeCanvas::zoom() const {
    constexpr double margin = 32;
    const double fitting =
        std::min((width() - margin) / m_picture.width(), (height() - margin) / m_picture.height());
    return fitting < 1 ? fitting : std::floor(fitting);
}

QPointF ShapeCanvas::toPoint(Vec2 pixel) const {
    return rect().center() +
           QPointF(pixel.x - m_picture.width() / 2.0, pixel.y - m_picture.height() / 2.0) * zoom();
}

Vec2 ShapeCanvas::toPixel(QPointF point) const {
    const QPointF pixel = (point - toPoint({})) / zoom();
    return Vec2(std::clamp(qRound(pixel.x()), 0, m_picture.width()),
                std::clamp(qRound(pixel.y()), 0, m_picture.height()));
}

QPolygonF ShapeCanvas::polygonOf(const TileShape& shape) const {
    QPolygonF polygon;
    for (const Vec2 point : shape.points)
        polygon += toPoint(point);
    return polygon;
}

std::optional<ShapeCanvas::Corner> ShapeCanvas::cornerAt(QPointF point, bool onSide) const {
    constexpr double reach = 7;
    for (std::size_t shape = m_shapes.size(); shape-- > 0;) {
        const QPolygonF polygon = polygonOf(m_shapes[shape]);
        for (qsizetype i = 0; i < polygon.size(); ++i) {
            const QPointF side = polygon[(i + polygon.size() - 1) % polygon.size()] - polygon[i];
            const double along = onSide && !side.isNull()
                                     ? QPointF::dotProduct(point - polygon[i], side) /
                                           QPointF::dotProduct(side, side)
                                     : 0;
            if (QLineF(polygon[i] + side * std::clamp(along, 0.0, 1.0), point).length() < reach)
                return Corner{shape, static_cast<std::size_t>(i)};
        }
    }
    return std::nullopt;
}

void ShapeCanvas::removeAt(QPointF point) {
    std::vector<TileShape> shapes = m_shapes;
    if (const auto corner = cornerAt(point, false))
        shapes[corner->shape].points.erase(shapes[corner->shape].points.begin() +
                                           static_cast<std::ptrdiff_t>(corner->index));
    else
        std::erase_if(shapes, [&](const TileShape& shape) {
            return polygonOf(shape).containsPoint(point, Qt::OddEvenFill);
        });
    std::erase_if(shapes, [](const TileShape& shape) { return shape.points.size() < 3; });
    setShapes(std::move(shapes));
}

void ShapeCanvas::mousePressEvent(QMouseEvent* event) {
    if (isDragging())
        return;
    if (event->button() != Qt::LeftButton)
        return removeAt(event->position());
    m_dragged = cornerAt(event->position(), false);
    if (const auto side = m_dragged ? std::nullopt : cornerAt(event->position(), true);
        side && m_shapes[side->shape].points.size() < maxPolygonPoints) {
        std::vector<Vec2>& points = m_shapes[side->shape].points;
        points.insert(points.begin() + static_cast<std::ptrdiff_t>(side->index), Vec2());
        m_dragged = side;
    } else if (!m_dragged && m_shapes.size() < maxShapesPerTile) {
        m_start = toPixel(event->position());
        m_shapes.emplace_back();
    }
    mouseMoveEvent(event);
}

void ShapeCanvas::mouseMoveEvent(QMouseEvent* event) {
    const Vec2 at = toPixel(event->position());
    if (m_dragged)
        m_shapes[m_dragged->shape].points[m_dragged->index] = at;
    else if (m_start)
        m_shapes.back().points = {*m_start, {at.x, m_start->y}, at, {m_start->x, at.y}};
    setShapes(m_shapes);
}

void ShapeCanvas::mouseReleaseEvent(QMouseEvent* /*event*/) {
    m_dragged.reset();
    m_start.reset();
    for (TileShape& shape : m_shapes)
        shape.points.erase(std::unique(shape.points.begin(), shape.points.end()),
                           shape.points.end());
    std::erase_if(m_shapes, [](const TileShape& shape) {
        return shape.points.size() < 3 || signedArea(shape.points) == 0;
    });
    setShapes(m_shapes);
    emit settled();
}

void ShapeCanvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), themeColors::well);
    const QRectF area(toPoint({}), toPoint(Vec2(m_picture.width(), m_picture.height())));
    paintChecker(painter, area.toRect());
    painter.drawImage(area, m_picture);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const TileShape& shape : m_shapes) {
        const QPolygonF polygon = polygonOf(shape);
        // A dark edge shows the outline on light pixels too.
        painter.setPen(QPen(darkColors::well, 4));
        painter.setBrush(Qt::NoBrush);
        painter.drawPolygon(polygon);
        painter.setPen(QPen(darkColors::solid, 2, shape.oneWay ? Qt::DotLine : Qt::SolidLine));
        painter.setBrush(seeThrough(darkColors::solid, 60));
        painter.drawPolygon(polygon);
        painter.setPen(darkColors::well);
        painter.setBrush(darkColors::text);
        for (const QPointF& corner : polygon)
            painter.drawEllipse(corner, 4, 4);
    }
}

} // namespace dabble
