#include "editor/formats/image/png.h"

#include <QBuffer>

namespace dabble {

std::string encodePng(QImage image, PngEffort effort) {
    constexpr int dotsPerMetre = 2835; // 72 to the inch. Qt would write the screen's.
    image.setDotsPerMeterX(dotsPerMetre);
    image.setDotsPerMeterY(dotsPerMetre);
    QByteArray bytes;
    QBuffer buffer(&bytes);
    constexpr int quickQuality = 80; // Qt turns it into zlib's level 1.
    image.save(&buffer, "png", effort == PngEffort::Quick ? quickQuality : -1);
    return bytes.toStdString();
}

QImage toQImage(const Image& fullColor) {
    return QImage(reinterpret_cast<const uchar*>(fullColor.colors().data()), fullColor.width(),
                  fullColor.height(), QImage::Format_ARGB32)
        .copy();
}

} // namespace dabble
