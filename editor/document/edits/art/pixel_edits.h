#pragma once

#include "core/model/assets/project.h"

#include <QRect>
#include <functional>

namespace dabble {

/// A palette index, or in full colour a `Color::argb()`.
using Pixel = std::uint32_t;

inline QRect areaOf(const Frame& frame) {
    return {frame.x, frame.y, frame.width, frame.height};
}

Pixel pixelAt(const Image& image, QPoint at);
void setPixel(Image& image, QPoint at, Pixel value);
/// A larger copy, with `filler` in the new part.
Image enlarged(const Image& image, QSize size, Pixel filler);
Image pixelsOf(const Image& image, const QRect& area);
void copyPixels(const Image& from, const QRect& area, Image& to, QPoint corner);

/// Draws on a part of a sheet, in the sheet's coordinates. What falls outside that part is left
/// out.
class PixelPainter {
public:
    PixelPainter(Shared<Image> image, const QRect& clip);

    /// The image that was given, for as long as no pixel has changed.
    const Shared<Image>& image() const { return m_image; }

    void put(QPoint at, Pixel value);
    void drawLine(QPoint from, QPoint to, Pixel value);
    void drawRectangle(const QRect& area, Pixel value, bool filled);
    /// Fills the pixels like the one at `start` that touch it by their sides.
    void fill(QPoint start, Pixel value);
    void replace(Pixel old, Pixel value);
    /// Mirrors all of its part.
    void flip(Qt::Orientation way);
    /// Draws the pixels that are not clear, with their top left at `corner`.
    void stamp(const Image& pixels, QPoint corner, std::optional<Pixel> clear);

private:
    Shared<Image> m_image;
    QRect m_clip;
};

/// Lets `draw` change a part of the sprite's sheet, and remembers the source's own pixels.
void drawOn(Project& project, const std::string& sprite, const QRect& clip,
            const std::function<void(PixelPainter&)>& draw);

/// The sprite's transparent pixel. A palette that has none gains one. None if it is full.
std::optional<Pixel> clearPixelOf(Project& project, const std::string& sprite);

/// The sprite's image as its source gave it.
const Shared<Image>& untouchedImageOf(const Sprite& sprite);
/// Call before the sprite's image changes.
void rememberUntouched(Sprite& sprite);

} // namespace dabble
