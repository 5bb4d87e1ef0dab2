#include "editor/formats/image/sheet_builder.h"

#include "core/model/schema/problem.h"
#include "editor/formats/image/colors/color_table.h"

#include <cstring>

namespace dabble {
namespace {

QRect rectOf(const Frame& frame) {
    return {frame.x, frame.y, frame.width, frame.height};
}

bool hasClearPixels(const QImage& picture) {
    const QImage argb = picture.convertToFormat(QImage::Format_ARGB32);
    const std::span pixels = pixelsIn(argb);
    return std::any_of(pixels.begin(), pixels.end(), [](QRgb c) { return qAlpha(c) == 0; });
}

/// The pixel value for the gaps between frames, chosen to add no colour to the sheet if possible.
uint fillerFor(const QImage& first) {
    if (first.format() != QImage::Format_Indexed8)
        return hasClearPixels(first) ? 0 : first.pixel(0, 0);
    for (int i = 0; i < first.colorCount(); ++i)
        if (qAlpha(first.color(i)) == 0)
            return static_cast<uint>(i);
    return *first.constBits();
}

} // namespace

SheetBuilder::SheetBuilder(const std::vector<QSize>& sizes) : m_size(0, 0) {
    if (sizes.empty() || sizes.size() > maxFrames)
        throw Error("", "",
                    translate("formats", "it has %1 frames; a sprite holds 1 to %2")
                        .count(sizes.size())
                        .count(maxFrames));
    double area = 0;
    for (const QSize size : sizes)
        area += static_cast<double>(size.width()) * size.height();
    const double square = std::sqrt(area);

    QPoint next;
    for (const QSize size : sizes) {
        if (next.x() >= square || next.x() + size.width() > maxImageSide)
            next = {0, m_size.height()};
        const Frame& frame = m_artwork.frames.emplace_back(
            Frame{.x = next.x(), .y = next.y(), .width = size.width(), .height = size.height()});
        next.rx() += size.width();
        m_size = m_size.expandedTo({next.x(), frame.y + frame.height});
        if (size.isEmpty() || std::max(m_size.width(), m_size.height()) > maxImageSide)
            throw Error("", "",
                        translate("formats", "frames of %1 by %2 pixels, %3 in all, do not fit on "
                                             "a sheet; the limit is %4 pixels a side")
                            .arg(size.width())
                            .arg(size.height())
                            .count(sizes.size())
                            .arg(maxImageSide));
    }
}

void SheetBuilder::add(const QImage& picture) {
    QImage& sheet = m_artwork.sheet;
    if (sheet.isNull()) {
        sheet = QImage(m_size, picture.format());
        sheet.setColorTable(picture.colorTable());
        sheet.fill(fillerFor(picture));
    }
    if (picture.colorTable() != sheet.colorTable() && sheet.format() != QImage::Format_ARGB32)
        sheet = sheet.convertToFormat(QImage::Format_ARGB32);
    const QRect place = rectOf(m_artwork.frames[m_added++]);
    const QImage alike = picture.convertToFormat(sheet.format());
    const QRect shown = alike.rect() & QRect({}, place.size());
    const qsizetype pixelSize = sheet.depth() / 8;
    for (int y = 0; y < shown.height(); ++y)
        std::memcpy(sheet.scanLine(place.y() + y) + place.x() * pixelSize, alike.constScanLine(y),
                    static_cast<std::size_t>(shown.width() * pixelSize));
}

void SheetBuilder::addNotes(const std::vector<std::string>& notes) {
    for (const std::string& text : notes)
        m_artwork.note(text);
}

Artwork SheetBuilder::finish() {
    return std::move(m_artwork);
}

QImage indexedIfPossible(const QImage& argb, const QList<QRgb>& palette,
                         std::span<const std::uint8_t> hints) {
    QImage indexed(argb.size(), QImage::Format_Indexed8);
    indexed.setColorTable(palette);
    QList<QRgb> visible = palette;
    std::transform(visible.begin(), visible.end(), visible.begin(), visibleColor);
    const std::span pixels = pixelsIn(argb);
    std::size_t at = 0;
    qsizetype index = 0;
    for (int y = 0; y < argb.height(); ++y) {
        uchar* row = indexed.scanLine(y);
        for (int x = 0; x < argb.width(); ++x, ++at) {
            const QRgb color = visibleColor(pixels[at]);
            if (!hints.empty())
                index = hints[at];
            if (index >= visible.size() || visible.at(index) != color)
                index = visible.indexOf(color);
            if (index < 0)
                return argb;
            row[x] = static_cast<uchar>(index);
        }
    }
    return indexed;
}

void clearArea(QImage& canvas, const QRect& area) {
    for (int y = area.top(); y <= area.bottom(); ++y)
        std::fill_n(reinterpret_cast<QRgb*>(canvas.scanLine(y)) + area.x(), area.width(), 0);
}

} // namespace dabble
