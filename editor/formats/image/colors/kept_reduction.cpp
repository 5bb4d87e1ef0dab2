#include "editor/formats/image/colors/kept_reduction.h"

#include "editor/document/edits/art/pixel_edits.h"
#include "editor/formats/image/colors/color_table.h"
#include "editor/formats/image/colors/palette_mapping.h"
#include "editor/formats/image/colors/palette_merge.h"

#include <unordered_map>

namespace dabble {
namespace {

/// The mean square of how far each pixel is from its colour, with that weighted by its opacity.
double meanErrorOf(const QImage& picture, const Image& image, const std::vector<Color>& colors) {
    double sum = 0;
    std::size_t at = 0;
    for (const QRgb pixel : pixelsIn(picture)) {
        const Color a = Color::fromArgb(pixel);
        const Color b = colors[image.indices()[at++]];
        for (const auto channel : {&Color::r, &Color::g, &Color::b})
            sum += std::pow((a.*channel * a.a - b.*channel * b.a) / 255.0, 2);
        sum += std::pow(a.a - b.a, 2);
    }
    return sum / static_cast<double>(at);
}

/// The last import's picture, and what each pixel of it became.
class LastReduction {
public:
    /// `numbers` turns the present indices into those of the conversion, or into -1.
    LastReduction(const Sprite& old, const std::array<int, maxPaletteColors>& numbers)
        : m_picture(pictureOf(old.source->last)), m_image(*untouchedImageOf(old)),
          m_numbers(numbers) {
        if (m_picture.size() != QSize(m_image.width(), m_image.height()))
            m_picture = {};
        std::size_t at = 0;
        for (const QRgb color : pixelsIn(m_picture))
            if (const int number = numbers[m_image.indices()[at++]]; number >= 0)
                m_byColor.try_emplace(visibleColor(color), number);
    }

    bool isKnown() const { return !m_picture.isNull(); }
    bool had(QRgb color) const { return m_byColor.contains(visibleColor(color)); }

    /// With dithering, a colour has different indices in different places.
    void restore(const QImage& picture, Image& image, bool isDithered) const {
        for (int y = 0; y < image.height(); ++y)
            for (int x = 0; x < image.width(); ++x) {
                const QRgb color = visibleColor(pixelsIn(picture)[image.offset(x, y)]);
                int number = -1;
                if (m_picture.valid(x, y) &&
                    color == visibleColor(pixelsIn(m_picture)[m_image.offset(x, y)]))
                    number = m_numbers[pixelAt(m_image, {x, y})];
                else if (!isDithered && had(color))
                    number = m_byColor.at(color);
                if (number >= 0)
                    setPixel(image, {x, y}, static_cast<Pixel>(number));
            }
    }

private:
    QImage m_picture;
    const Image& m_image;
    std::array<int, maxPaletteColors> m_numbers;
    std::unordered_map<QRgb, int> m_byColor;
};

/// Adds the picture's new colours while there is room, and counts the pixels of the others.
std::size_t addNewColors(const QImage& picture, const LastReduction& last,
                         std::vector<Color>& colors, std::size_t limit) {
    ColorTable table(maxPaletteColors);
    for (const Color color : colors)
        table.numberOf(color.argb());
    const std::vector<QRgb> known = table.colors();
    std::unordered_map<QRgb, std::size_t> counts;
    for (const QRgb color : pixelsIn(picture))
        if (!last.had(color))
            ++counts[visibleColor(color)];
    std::vector<std::pair<std::size_t, QRgb>> added;
    for (const auto& [color, count] : counts)
        if (std::ranges::count(known, color) == 0)
            added.emplace_back(count, color);
    std::ranges::sort(added, std::greater());
    std::size_t left = 0;
    for (const auto& [count, color] : added) {
        if (colors.size() < limit)
            colors.push_back(Color::fromArgb(color));
        else
            left += count;
    }
    return left;
}

} // namespace

std::size_t keepReduction(const Sprite& old, const Palette& palette, ImportedSprite& fresh) {
    SpriteSource& source = *fresh.sprite.source;
    const QImage picture = pictureOf(source.last);
    if (picture.isNull() || source.colors != old.source->colors)
        return 0;
    std::array<int, maxPaletteColors> numbers{};
    const bool isDithered = source.colors.dither != Dither::None;
    if (source.colors.mode == ColorMode::OntoPalette) {
        for (std::size_t i = 0; i < numbers.size(); ++i)
            numbers[i] = i < palette.colors.size() ? static_cast<int>(i) : -1;
        LastReduction(old, numbers).restore(picture, fresh.sprite.image.edit(), isDithered);
        return 0;
    }
    numbers.fill(-1);
    std::vector<Color> colors;
    for (const std::optional<std::size_t> entry : entriesNow(old, palette.colors)) {
        if (entry && numbers[*entry] < 0)
            numbers[*entry] = static_cast<int>(colors.size());
        colors.push_back(old.source->last.colors[colors.size()].color);
    }
    if (colors.empty() || colors.size() > maxPaletteColors)
        return 0;
    const LastReduction last(old, numbers);
    const std::size_t left =
        addNewColors(picture, last, colors, static_cast<std::size_t>(source.colors.limit));
    const bool lacksClear = std::ranges::count(colors, 0, &Color::a) <
                            std::ranges::count(fresh.palette.colors, 0, &Color::a);
    Image image = mapOntoPalette(picture, colors, source.colors.dither, {}).image;
    last.restore(picture, image, isDithered);
    constexpr double unnoticed = 64;
    if (lacksClear ||
        meanErrorOf(picture, image, colors) >
            2 * meanErrorOf(picture, *fresh.sprite.image, fresh.palette.colors) + unnoticed)
        return 0;
    fresh.palette.colors = std::move(colors);
    source.last.colors = sourceColorsOf(image, fresh.palette);
    fresh.sprite.image = std::move(image);
    return last.isKnown() ? left : 0;
}

} // namespace dabble
