#pragma once

#include "editor/document/draft.h"
#include "editor/tools/handles.h"
#include "editor/viewport/view_camera.h"

#include <QPainter>

namespace dabble {

/// Draws what only the editor shows, over the game's picture.
class Overlay {
public:
    Overlay(QPainter& painter, const ViewCamera& camera, const Game& game);

    /// Dims what lies outside the game's picture.
    void drawGameFrame(const QRect& viewport);
    /// Skips grid lines that would be too close together.
    void drawGrid(const QRect& viewport, Vec2 origin, Vec2 cell);
    void drawColliders();
    /// The boxes of sprites' frames in which entities hurt, and are hurt.
    void drawFrameBoxes();
    /// The line past which things have fallen out of the level.
    void drawKillPlane(const QRect& viewport);
    void drawDrag(Vec2 from, Vec2 to);
    void drawBand(const Box& band);
    /// An icon for each entity that draws nothing itself. An effect has only a dot, until the
    /// pointer is near.
    void drawMarkers(const QRect& viewport, std::optional<QPointF> pointer);
    /// Draws arrows from rules and doors to their targets. An arrow is bright if either end is
    /// selected; any other is drawn only if its source is in view.
    void drawLinks(const Selection& selection);
    void drawSelection(const std::vector<std::string>& ids);
    void drawHandles(const std::vector<Handle>& handles, bool withCaptions);
    /// A line of text in the viewport's bottom left corner.
    void drawHintLabel(const QRect& viewport, const QString& text, bool active);

private:
    QPolygonF outlineOf(const Box& box) const;
    QPolygonF colliderOf(std::size_t entity) const;
    void drawSelected(std::size_t entity);
    void drawCaption(const Handle& handle);
    /// Draws thin, plain outlines: the fast path for many shapes.
    void drawPlainOutlines(const std::vector<QPolygonF>& outlines, const QColor& color);
    bool isInSight(const Box& box) const;
    /// Draws `line` over a dark line, so that it shows on any art.
    void stroke(const QPolygonF& line, const QColor& color, Qt::PenStyle style = Qt::SolidLine);

    QPainter& m_painter;
    const ViewCamera& m_camera;
    const Game& m_game;
    Bounds m_visibleBounds;
};

} // namespace dabble
