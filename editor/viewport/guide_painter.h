#pragma once

#include "editor/viewport/view_camera.h"

#include <QPainter>

namespace dabble {

/// Draws lines, rings and labels over the game, in world units.
class GuidePainter {
public:
    GuidePainter(QPainter& painter, const ViewCamera& camera, const Game& game);
    ~GuidePainter() { m_painter.restore(); }
    Q_DISABLE_COPY_MOVE(GuidePainter)

protected:
    static std::vector<Vec2> arc(Vec2 centre, double radius, double from, double to);
    QPolygonF pointsOf(const std::vector<Vec2>& places) const;
    void line(const std::vector<Vec2>& places, const QColor& color, bool closed = false,
              Qt::PenStyle style = Qt::SolidLine);
    void fill(const std::vector<Vec2>& places, const QColor& color);
    void ring(Vec2 centre, double radius, const QColor& color);
    void mark(Vec2 place, const QColor& color, qreal radius = 3);
    /// Over the entity.
    void label(std::size_t index, const QString& text);

    QPainter& m_painter;
    const ViewCamera& m_camera;
    const Cast& m_cast;
    const SimState& m_state;
};

} // namespace dabble
