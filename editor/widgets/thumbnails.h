#pragma once

#include "core/model/assets/project.h"

#include <QIcon>
#include <QImage>

namespace dabble {

QImage frameImage(const Project& project, const Sprite& sprite, std::size_t frame);

/// A part of the sprite's sheet, with one pixel for every `stride` each way.
QImage sheetImage(const Project& project, const Sprite& sprite, const QRect& area, int stride = 1);
/// A frame with enough of its pixels for a thumbnail, however large it is.
QImage smallFrameImage(const Project& project, const Sprite& sprite, std::size_t frame);

/// The rectangle for an image centred in `area`: enlarged by a whole factor, or shrunk to fit.
QRectF fittedRect(QSize image, const QRect& area, qreal pixelRatio);
void paintFitted(QPainter& painter, const QImage& image, const QRect& area);

/// An icon of `image`, `side` points square.
QIcon thumbnail(const QImage& image, int side);

} // namespace dabble
