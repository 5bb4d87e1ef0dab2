#pragma once

#include "core/game/game.h"

#include <QPointF>
#include <QSize>

namespace dabble {

/// What part of the level a viewport shows, and how large. Points are the widget's coordinates.
class ViewCamera {
public:
    static constexpr int maxZoom = 32;
    static constexpr int maxReduction = 64;

    /// Call before use whenever the game or the widget may have changed.
    void update(const Game& game, QSize points, qreal pixelRatio);
    /// Sets whether the view zooms with the game's camera while it follows that.
    void setZoomsWithGame(bool zooms) { m_zoomsWithGame = zooms; }
    bool zoomsWithGame() const { return m_zoomsWithGame && followsGame() && reduction() == 1; }

    /// Screen pixels per game pixel: a whole number, or one over a power of two.
    double zoom() const { return m_zoom.value_or(m_fittingZoom); }
    /// Screen pixels per canvas pixel.
    int magnification() const { return std::max(1, static_cast<int>(zoom())); }
    /// Game pixels per canvas pixel.
    int reduction() const { return std::max(1, static_cast<int>(1 / zoom())); }
    bool followsGame() const { return !m_centre; }
    Vec2 centre() const { return m_centre.value_or(m_gameCentre); }
    QSize canvasSize() const;
    double pointsPerUnit() const {
        return m_pixelsPerUnit * shownGameZoom() * zoom() / m_pixelRatio;
    }

    Vec2 toWorld(QPointF point) const;
    QPointF toPoint(Vec2 world) const;
    /// `box` moved by less than a pixel, to where the renderer draws it.
    Box asDrawn(Box box) const;
    /// The world area that the game's own camera shows.
    Box gameView() const;

    void panBy(QPointF points);
    /// Zooms about `anchor`, or about the centre if there is no anchor.
    void zoomBy(int steps, std::optional<QPointF> anchor = {});
    void lookAt(Vec2 world) { m_centre = world; }
    /// Shows all of `area`, at the largest zoom that fits.
    void fit(const Bounds& area);
    void setFollowsGame(bool follow);
    /// Follows the game, at the largest zoom that shows all of its picture.
    void reset();

private:
    double pointsPerPixel() const { return magnification() / m_pixelRatio; }
    double shownGameZoom() const { return zoomsWithGame() ? m_gameZoom : 1; }
    Projection projection() const;

    std::optional<Vec2> m_centre;
    std::optional<double> m_zoom;
    int m_fittingZoom = 1;
    Vec2 m_gameCentre;
    Vec2 m_gameSize;
    double m_gameZoom = 1;
    bool m_zoomsWithGame = false;
    double m_pixelsPerUnit = 1;
    QSize m_screenSize;
    qreal m_pixelRatio = 1;
};

} // namespace dabble
