#include "editor/widgets/thumbnails.h"

#include "core/render/raster/colors.h"
#include "editor/document/edits/art/pixel_edits.h"

#include <QGuiApplication>
#include <QPainter>

namespace dabble {

QImage frameImage(const Project& project, const Sprite& sprite, std::size_t frame) {
    return sheetImage(project, sprite, areaOf(sprite.frames[frame]));
}

QImage sheetImage(const Project& project, const Sprite& sprite, const QRect& area, int stride) {
    const Image& sheet = *sprite.image;
    std::array<QRgb, maxPaletteColors> table{};
    const Palette* palette = paletteFor(project, sprite, {});
    for (std::size_t i = 0; palette && i < palette->colors.size(); ++i)
        table[i] = palette->colors[i].argb();
    QImage image((area.width() + stride - 1) / stride, (area.height() + stride - 1) / stride,
                 QImage::Format_ARGB32);
    const auto step = static_cast<std::size_t>(stride);
    const std::uint32_t* colors = sheet.isFullColor() ? sheet.colors().data() : nullptr;
    const std::uint8_t* indices = sheet.indices().data();
    const QRgb* lookup = table.data();
    for (int y = 0, width = image.width(); y < image.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(image.scanLine(y));
        std::size_t at = sheet.offset(area.x(), area.y() + y * stride);
        for (int x = 0; x < width; ++x, at += step)
            row[x] = colors ? colors[at] : lookup[indices[at]];
    }
    return image;
}

QImage smallFrameImage(const Project& project, const Sprite& sprite, std::size_t frame) {
    constexpr int longestSide = 192;
    const QRect area = areaOf(sprite.frames[frame]);
    return sheetImage(project, sprite, area,
                      1 + std::max(area.width(), area.height()) / longestSide);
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
