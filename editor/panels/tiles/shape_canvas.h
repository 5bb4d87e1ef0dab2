#pragma once

#include "core/model/assets/tileset.h"

#include <QImage>
#include <QWidget>

namespace dabble {

/// A tile's picture with its collision shapes. A drag draws a rectangle or moves a corner, a drag
/// on a side adds a corner, and the right button removes a corner or a shape.
class ShapeCanvas : public QWidget {
    Q_OBJECT

public:
    explicit ShapeCanvas(QImage picture);

    const std::vector<TileShape>& shapes() const { return m_shapes; }
    void setShapes(std::vector<TileShape> shapes);
    QPointF toPoint(Vec2 pixel) const;
    bool isDragging() const { return m_dragged || m_start; }

signals:
    void changed();
    /// A click or a drag is over.
    void settled();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    struct Corner {
        std::size_t shape;
        std::size_t index;
    };

    double zoom() const;
    /// The nearest corner of the picture's pixels.
    Vec2 toPixel(QPointF point) const;
    QPolygonF polygonOf(const TileShape& shape) const;
    /// With `onSide`, the corner that follows the side under `point`.
    std::optional<Corner> cornerAt(QPointF point, bool onSide) const;
    void removeAt(QPointF point);

    QImage m_picture;
    std::vector<TileShape> m_shapes;
    std::optional<Corner> m_dragged;
    std::optional<Vec2> m_start; ///< Of the rectangle that is being drawn, which is the last shape.
};

} // namespace dabble
