#include "editor/formats/image/readers/image_decoder.h"

#include "core/model/assets/image.h"
#include "core/model/schema/problem.h"
#include "editor/formats/image/png_chunks.h"

#include <QColorSpace>
#include <QColorTransform>
#include <QTransform>

namespace dabble {
namespace {

void requireImageFits(QSize size) {
    if (std::max(size.width(), size.height()) > maxImageSide)
        throw Error("", "",
                    translate("formats", "the image is %1 by %2 pixels; the limit is %3 a side")
                        .arg(size.width())
                        .arg(size.height())
                        .arg(maxImageSide));
}

/// Most files name sRGB, or the gamma of 2.2 that is close to it. Those need no note.
bool differsFromSrgb(const QColorSpace& space) {
    if (!space.isValid())
        return false;
    const QColorTransform transform = space.transformationToColorSpace(QColorSpace::SRgb);
    const std::array<QRgb, 4> probes = {0xff808080, 0xffc86464, 0xff64c864, 0xff6464c8};
    return std::any_of(probes.begin(), probes.end(), [&](QRgb probe) {
        const QRgb shown = transform.map(probe);
        return std::max({std::abs(qRed(shown) - qRed(probe)),
                         std::abs(qGreen(shown) - qGreen(probe)),
                         std::abs(qBlue(shown) - qBlue(probe))}) > 3;
    });
}

/// A BMP may use indices beyond its palette. They are black, as in browsers.
void coverAllIndices(QImage& indexed) {
    QList<QRgb> colors = indexed.colorTable();
    for (int y = 0; y < indexed.height(); ++y) {
        const uchar* row = indexed.constScanLine(y);
        const qsizetype needed = *std::max_element(row, row + indexed.width()) + 1;
        colors.resize(std::max(colors.size(), needed), qRgb(0, 0, 0));
    }
    indexed.setColorTable(colors);
}

} // namespace

ImageDecoder::ImageDecoder(std::string_view bytes)
    : m_bytes(bytes), m_header(readImageHeader(bytes)) {
    if (!m_header.isComplete)
        throw Error(
            "", translate("formats", "byte %1").count(bytes.size()),
            translate("formats", "the %1 image is truncated: it ends here").arg(m_header.format));
    requireImageFits(m_header.canvas);
    const QByteArray format = QByteArray(m_header.format).toLower();
    if (format != "png" && !QImageReader::supportedImageFormats().contains(format))
        throw Error("", "",
                    translate("formats", "Qt's plugin for %1 images is not installed")
                        .arg(m_header.format));
    // Qt's WebP plugin refuses a file of under 40 bytes, which a picture of one colour can be.
    m_buffer.setData(format == "png" ? pngWithoutText(bytes)
                                     : QByteArrayView(bytes).toByteArray().leftJustified(64, '\0'));
    m_reader.setFormat(format);
    m_reader.setDevice(&m_buffer);
    m_reader.setAutoTransform(false);
    QImageReader::setAllocationLimit(0); // Dabble's limit stands in for Qt's lower one.
    m_storedSize = m_reader.size();
    requireImageFits(m_storedSize);
    if (m_storedSize.isEmpty())
        refuseAsDamaged();
    m_header.orientation |= m_reader.transformation();
}

QSize ImageDecoder::size() const {
    const bool isTurned = m_header.orientation.testFlag(QImageIOHandler::TransformationRotate90);
    return isTurned ? m_storedSize.transposed() : m_storedSize;
}

QImage ImageDecoder::read() {
    QImage image;
    const bool isBmp = std::string_view(m_header.format) == "BMP";
    if (isBmp) { // Run-length coding may skip pixels, which Qt then leaves as they were.
        image = QImage(m_storedSize, m_reader.imageFormat());
        image.fill(0);
    }
    if (!m_reader.read(&image))
        refuseAsDamaged();
    noteUnapplied(image);
    image.setColorSpace({});
    image.convertTo(image.colorCount() > 0 ? QImage::Format_Indexed8 : QImage::Format_ARGB32);
    if (isBmp && image.colorCount() > 0)
        coverAllIndices(image);
    return upright(image);
}

QImage ImageDecoder::upright(const QImage& stored) const {
    const QImageIOHandler::Transformations orientation = m_header.orientation;
    const QImage mirrored =
        stored.mirrored(orientation.testFlag(QImageIOHandler::TransformationMirror),
                        orientation.testFlag(QImageIOHandler::TransformationFlip));
    return orientation.testFlag(QImageIOHandler::TransformationRotate90)
               ? mirrored.transformed(QTransform().rotate(90))
               : mirrored;
}

void ImageDecoder::refuseAsDamaged() const {
    throw Error("", "", translate("formats", "the %1 image is damaged").arg(m_header.format));
}

void ImageDecoder::noteUnapplied(const QImage& image) {
    const bool isPng = m_bytes.starts_with(pngSignature);
    const QByteArray profile = isPng ? pngColorProfile(m_bytes) : QByteArray();
    // A cICP chunk numbers its primaries and its curve. Those of sRGB are 1 and 13.
    const auto codePoints = isPng ? findPngChunk(m_bytes, "cICP") : std::nullopt;
    if (codePoints ? !codePoints->starts_with("\x01\x0d")
                   : differsFromSrgb(profile.isEmpty() ? image.colorSpace()
                                                       : QColorSpace::fromIccProfile(profile)))
        m_notes.push_back(translate("formats", "its colour profile or gamma is not applied"));
    // A pHYs chunk starts with the pixels per unit across, and then down.
    if (const auto density = isPng ? findPngChunk(m_bytes, "pHYs") : std::nullopt;
        density && density->size() >= 8 && density->substr(0, 4) != density->substr(4, 4))
        m_notes.push_back(translate("formats", "its pixels are not square, but are drawn square"));
}

} // namespace dabble
