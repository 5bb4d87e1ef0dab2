#pragma once

#include <QImage>
#include <QPointer>
#include <QWidget>

namespace dabble {

/// A picture over a checker, as large as fits, with rectangles outlined on it and pixels ringed.
/// The wheel zooms and a drag pans.
class PixelView : public QWidget {
public:
    PixelView();

    void setImage(QImage image);
    /// Outlines and marks are in image pixel coordinates.
    void setOutlines(QList<QRect> outlines);
    void setMarks(QList<QPoint> marks);
    const QImage& image() const { return m_image; }
    /// Links the two views, so that they zoom and pan together.
    void shareViewWith(PixelView& other);

    QSize sizeHint() const override { return {420, 300}; }
    QSize minimumSizeHint() const override { return {160, 120}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QRectF imageArea() const;
    void zoomBy(qreal doublings, QPointF around);
    void setView(qreal zoom, QPointF pan);

    QImage m_image;
    QList<QRect> m_outlines;
    QList<QPoint> m_marks;
    qreal m_zoom = 1; ///< 1 fits the image to the widget.
    QPointF m_pan;
    QPointF m_grip;
    QPointer<PixelView> m_linkedView;
};

} // namespace dabble
