#pragma once

#include "editor/tools/box_tool.h"
#include "editor/tools/pixel_tool.h"

#include <QWidget>

namespace dabble {

/// Shows the session's frame, zoomed, with its pivot and boxes, and hands drags and keys to the
/// tools.
class SpriteCanvas : public QWidget {
    Q_OBJECT

public:
    explicit SpriteCanvas(SpriteSession& session);

    void setOnionSkin(bool shown);
    void flip(Qt::Orientation way) { m_pixels.flip(way); }
    BoxTool& boxTool() { return m_boxes; }
    /// The point of the widget at a place in the frame.
    QPointF toPoint(Vec2 place) const;
    /// What the key does. Empty if it is not the canvas's.
    std::function<void()> commandFor(const QKeyEvent& event);

    QSize minimumSizeHint() const override { return {120, 100}; }

signals:
    /// None once the pointer has left.
    void pointed(std::optional<QPoint> pixel);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    struct Sight {
        qreal scale = 1; ///< Points to a pixel.
        QPointF origin;  ///< Where the frame's top left is.
    };

    Sight sight() const;
    Vec2 toPlace(QPointF point) const;
    QRectF toRect(const QRectF& pixels) const;
    bool placesBoxes() const { return m_session.mode() >= SpriteMode::Pivot; }
    void zoomBy(int steps, QPointF around);
    std::function<void()> controlCommandFor(int key);
    void followArrow(QPoint way);
    /// The selected pixels, or else the frame.
    void copy();
    void paste();

    // sprite_canvas_painting.cpp
    /// `area` is a part of the sheet, whose top left goes to `corner` in the frame.
    void paintPixels(QPainter& painter, const QRect& area, QPoint corner,
                     const QColor& tint = {}) const;
    void paintOnionSkin(QPainter& painter) const;
    void paintGrid(QPainter& painter) const;
    void paintBoxes(QPainter& painter) const;
    void paintCross(QPainter& painter, Vec2 place, const QColor& color, bool isRinged) const;

    SpriteSession& m_session;
    PixelTool m_pixels;
    BoxTool m_boxes;
    std::optional<Sight> m_sight; ///< Without one, `m_focus` or the frame is fitted to the widget.
    QRect m_focus;
    std::optional<QPointF> m_panGrip;
    std::optional<QPoint> m_pointed;
    QRect m_copied; ///< Pixels of this size are pasted where they were.
    Qt::MouseButton m_button = Qt::NoButton;
    int m_wheel = 0;
    bool m_spaceHeld = false;
    bool m_showsOnionSkin = false;
};

} // namespace dabble
