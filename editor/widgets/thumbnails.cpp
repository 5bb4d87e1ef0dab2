#include "editor/widgets/thumbnails.h"

#include "core/render/raster/colors.h"
#include "editor/formats/image/png.h"

#include <QGuiApplication>
#include <QPainter>

namespace dabble {

QImage frameImage(const Project& project, const Sprite& sprite, std::size_t frame) {
    return toQImage(colorsOf(*sprite.image, sprite.frames[frame], paletteFor(project, sprite, {})));
}

QRectF fittedRect(QSize image, const QRect& area, qreal pixelRatio) {
    const qreal fit = pixelRatio * std::min(qreal(area.width()) / image.width(),
                                            qreal(area.height()) / image.height());
    const QSizeF size = QSizeF(image) * (fit >= 1 ? std::floor(fit) : fit) / pixelRatio;
    const QSize spare = area.size() - size.toSize();
    return {area.topLeft() + QPoint(spare.width() / 2, spare.height() / 2), size};
}

void paintFitted(QPainter& painter, const QImage& image, const QRect& area) {
    const qreal ratio = painter.device()->devicePixelRatioF();
    const QRectF target = fittedRect(image.size(), area, ratio);
    painter.setRenderHint(QPainter::SmoothPixmapTransform,
                          std::round(target.width() * ratio) < image.width());
    painter.drawImage(target, image);
}

QIcon thumbnail(const QImage& image, int side) {
    const qreal ratio = qGuiApp->devicePixelRatio();
    QPixmap picture(QSize(side, side) * ratio);
    picture.setDevicePixelRatio(ratio);
    picture.fill(Qt::transparent);
    {
        QPainter painter(&picture);
        paintFitted(painter, image, {0, 0, side, side});
    }
    QIcon icon(picture);
    icon.addPixmap(picture, QIcon::Selected); // Keeps the style from tinting selected art.
    return icon;
}

} // namespace dabble
