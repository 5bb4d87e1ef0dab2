#pragma once

#include "editor/formats/image/artwork.h"

namespace dabble {

/// Lays pictures out in rows on one sheet, which stays indexed while they share a palette.
class SheetBuilder {
public:
    /// Throws `Error`, with no file named, if the pictures do not all fit. Allocates no pixels yet.
    explicit SheetBuilder(const std::vector<QSize>& sizes);

    /// Add the pictures in the order, and at the sizes, that were given to the constructor.
    void add(const QImage& picture);
    void addNotes(const std::vector<std::string>& notes);
    Artwork finish();

private:
    QSize m_size;
    Artwork m_artwork;
    std::size_t m_added = 0;
};

/// `argb` as an indexed image with this palette, or unchanged if the palette lacks one of its
/// colours. Where the palette has a colour twice, `hints` (an index per pixel) picks the entry.
QImage indexedIfPossible(const QImage& argb, const QList<QRgb>& palette,
                         std::span<const std::uint8_t> hints = {});

/// Makes an area of an image in `Format_ARGB32` transparent. The image must cover the area.
void clearArea(QImage& canvas, const QRect& area);

} // namespace dabble
