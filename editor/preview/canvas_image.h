#pragma once

#include "core/render/raster/canvas.h"

#include <QImage>
#include <QPainter>

namespace dabble {

/// An image that shares the canvas's pixels, so it must not outlive `canvas`.
inline QImage imageOver(const Canvas& canvas) {
    return {reinterpret_cast<const uchar*>(canvas.row(0)), canvas.width(), canvas.height(),
            qsizetype{canvas.stride()} * 4, QImage::Format_ARGB32_Premultiplied};
}

/// `corner` and `zoom` are in the screen's own pixels, so every game pixel is the same size even
/// where the desktop is scaled by a fraction.
inline void paintZoomed(QPainter& painter, const QImage& image, QPoint corner, int zoom) {
    const qreal toPoints = 1 / painter.device()->devicePixelRatioF();
    painter.save();
    painter.scale(toPoints, toPoints);
    painter.drawImage(QRect(corner, image.size() * zoom), image);
    painter.restore();
}

} // namespace dabble
