#include "editor/formats/image/png.h"

#include "core/model/schema/problem.h"
#include "editor/document/storage/file_io.h"
#include "editor/formats/image/png_chunks.h"

#include <QBuffer>
#include <QColorSpace>
#include <QImageReader>

namespace dabble {

QImage readPng(const QString& path) {
    const auto refuse = [&](const std::string& cause) {
        throw Error(path.toStdString(), "", cause);
    };
    const std::string whole = readWholeFile(path);
    if (!whole.starts_with("\x89PNG"))
        refuse(translate("formats", "this is not a PNG image"));
    // A complete file ends in the chunk IEND and its four bytes of checksum.
    if (const std::size_t end = whole.rfind("IEND");
        end == std::string::npos || end + 8 > whole.size())
        throw Error(path.toStdString(), translate("formats", "byte %1").count(whole.size()),
                    translate("formats", "the PNG image is truncated: it ends here"));

    QByteArray bytes = pngWithoutText(whole);
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer, "png");
    if (const QSize size = reader.size(); std::max(size.width(), size.height()) > maxImageSide)
        refuse(translate("formats", "the image is %1 by %2 pixels; the limit is %3 a side")
                   .arg(size.width())
                   .arg(size.height())
                   .arg(maxImageSide));
    QImageReader::setAllocationLimit(0); // The limit above stands in for Qt's lower one.
    QImage image = reader.read();
    if (image.isNull())
        refuse(translate("formats", "the PNG image is damaged (%1)")
                   .arg(reader.errorString().toStdString()));
    image.setColorSpace({});
    return image.convertToFormat(image.colorCount() > 0 ? QImage::Format_Indexed8
                                                        : QImage::Format_ARGB32);
}

std::string encodePng(QImage image) {
    constexpr int dotsPerMetre = 2835; // 72 to the inch. Qt would write the screen's.
    image.setDotsPerMeterX(dotsPerMetre);
    image.setDotsPerMeterY(dotsPerMetre);
    QByteArray bytes;
    QBuffer buffer(&bytes);
    image.save(&buffer, "png");
    return bytes.toStdString();
}

QImage toQImage(const Image& fullColor) {
    return QImage(reinterpret_cast<const uchar*>(fullColor.colors().data()), fullColor.width(),
                  fullColor.height(), QImage::Format_ARGB32)
        .copy();
}

} // namespace dabble
