#include "editor/document/edits/art/pixel_edits.h"

#include "editor/document/palette_family.h"

namespace dabble {

Pixel pixelAt(const Image& image, QPoint at) {
    const std::size_t offset = image.offset(at.x(), at.y());
    return image.isFullColor() ? image.colors()[offset] : image.indices()[offset];
}

void setPixel(Image& image, QPoint at, Pixel value) {
    const std::size_t offset = image.offset(at.x(), at.y());
    if (image.isFullColor())
        image.colors()[offset] = value;
    else
        image.indices()[offset] = static_cast<std::uint8_t>(value);
}

Image enlarged(const Image& image, QSize size, Pixel filler) {
    Image larger = image.isFullColor() ? Image::fullColor(size.width(), size.height())
                                       : Image::indexed(size.width(), size.height());
    std::ranges::fill(larger.colors(), filler);
    std::ranges::fill(larger.indices(), static_cast<std::uint8_t>(filler));
    copyPixels(image, {0, 0, image.width(), image.height()}, larger, {});
    return larger;
}

Image pixelsOf(const Image& image, const QRect& area) {
    Image part = image.isFullColor() ? Image::fullColor(area.width(), area.height())
                                     : Image::indexed(area.width(), area.height());
    copyPixels(image, area, part, {});
    return part;
}

void copyPixels(const Image& from, const QRect& area, Image& to, QPoint corner) {
    for (int y = 0; y < area.height(); ++y) {
        const std::size_t start = from.offset(area.x(), area.y() + y);
        const std::size_t target = to.offset(corner.x(), corner.y() + y);
        if (from.isFullColor())
            std::copy_n(&from.colors()[start], area.width(), &to.colors()[target]);
        else
            std::copy_n(&from.indices()[start], area.width(), &to.indices()[target]);
    }
}

PixelPainter::PixelPainter(Shared<Image> image, const QRect& clip)
    : m_image(std::move(image)), m_clip(clip & QRect(0, 0, m_image->width(), m_image->height())) {}

void PixelPainter::put(QPoint at, Pixel value) {
    if (m_clip.contains(at) && pixelAt(*m_image, at) != value)
        setPixel(m_image.edit(), at, value);
}

void PixelPainter::drawLine(QPoint from, QPoint to, Pixel value) {
    const QPoint way = to - from;
    const int steps = std::max({std::abs(way.x()), std::abs(way.y()), 1});
    for (int i = 0; i <= steps; ++i)
        put(from + (QPointF(way) * i / steps).toPoint(), value);
}

void PixelPainter::drawRectangle(const QRect& area, Pixel value, bool filled) {
    const QRect inside = filled ? QRect() : area.adjusted(1, 1, -1, -1);
    const QRect shown = area & m_clip;
    for (int y = shown.top(); y <= shown.bottom(); ++y)
        for (int x = shown.left(); x <= shown.right(); ++x) {
            if (inside.isValid() && inside.contains(x, y))
                x = inside.right();
            else
                put({x, y}, value);
        }
}

void PixelPainter::fill(QPoint start, Pixel value) {
    if (!m_clip.contains(start) || pixelAt(*m_image, start) == value)
        return;
    Image& image = m_image.edit();
    const Pixel old = pixelAt(image, start);
    const auto isOpen = [&](QPoint at) { return m_clip.contains(at) && pixelAt(image, at) == old; };
    for (std::vector<QPoint> seeds = {start}; !seeds.empty();) {
        QPoint at = seeds.back();
        seeds.pop_back();
        while (isOpen(at) && isOpen(at - QPoint(1, 0)))
            --at.rx();
        // One seed stands for each open stretch above and below.
        for (std::array<bool, 2> wasOpen{}; isOpen(at); ++at.rx()) {
            setPixel(image, at, value);
            for (std::size_t side = 0; side < 2; ++side) {
                const QPoint beside = at + QPoint(0, side == 0 ? -1 : 1);
                if (const bool open = isOpen(beside); !std::exchange(wasOpen[side], open) && open)
                    seeds.push_back(beside);
            }
        }
    }
}

void PixelPainter::replace(Pixel old, Pixel value) {
    for (int y = m_clip.top(); y <= m_clip.bottom(); ++y)
        for (int x = m_clip.left(); x <= m_clip.right(); ++x)
            if (pixelAt(*m_image, {x, y}) == old)
                put({x, y}, value);
}

void PixelPainter::flip(Qt::Orientation way) {
    const Shared<Image> before = m_image;
    const QPoint sum = m_clip.topLeft() + m_clip.bottomRight();
    for (int y = m_clip.top(); y <= m_clip.bottom(); ++y)
        for (int x = m_clip.left(); x <= m_clip.right(); ++x)
            put({x, y}, pixelAt(*before, way == Qt::Horizontal ? QPoint(sum.x() - x, y)
                                                               : QPoint(x, sum.y() - y)));
}

void PixelPainter::stamp(const Image& pixels, QPoint corner, std::optional<Pixel> clear) {
    const QRect area = QRect(0, 0, pixels.width(), pixels.height()) & m_clip.translated(-corner);
    for (int y = area.top(); y <= area.bottom(); ++y)
        for (int x = area.left(); x <= area.right(); ++x)
            if (const Pixel value = pixelAt(pixels, {x, y});
                pixels.isFullColor() ? value >> 24 != 0 : value != clear)
                put(corner + QPoint(x, y), value);
}

void drawOn(Project& project, const std::string& sprite, const QRect& clip,
            const std::function<void(PixelPainter&)>& draw) {
    Shared<Sprite>& shared = project.sprites.at(sprite);
    PixelPainter painter(shared->image, clip);
    draw(painter);
    if (painter.image().get() == shared->image.get())
        return;
    rememberUntouched(shared.edit());
    shared.edit().image = painter.image();
}

std::optional<Pixel> clearPixelOf(Project& project, const std::string& sprite) {
    const Sprite& own = *project.sprites.at(sprite);
    const Palette* palette = findAsset(project.palettes, own.palette);
    if (own.image->isFullColor() || !palette)
        return 0;
    std::vector<Color> colors = palette->colors;
    const auto index = static_cast<Pixel>(std::ranges::find(colors, 0, &Color::a) - colors.begin());
    if (index == maxPaletteColors)
        return std::nullopt;
    if (index == colors.size()) {
        colors.emplace_back();
        setColors(project, own.palette, std::move(colors));
    }
    return index;
}

const Shared<Image>& untouchedImageOf(const Sprite& sprite) {
    return sprite.source && sprite.source->untouched ? *sprite.source->untouched : sprite.image;
}

void rememberUntouched(Sprite& sprite) {
    if (sprite.source && !sprite.source->font && !sprite.source->untouched)
        sprite.source->untouched = sprite.image;
}

} // namespace dabble
