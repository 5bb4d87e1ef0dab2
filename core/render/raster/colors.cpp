#include "core/render/raster/colors.h"

namespace dabble {
namespace {

std::uint8_t times(unsigned a, unsigned b) {
    return static_cast<std::uint8_t>((a * b + 127) / 255);
}

unsigned toByte(double fraction) {
    return static_cast<unsigned>(std::lrint(fraction * 255));
}

} // namespace

std::uint32_t premultiplied(Color color) {
    for (std::uint8_t* channel : {&color.r, &color.g, &color.b})
        *channel = times(*channel, color.a);
    return color.argb();
}

std::uint32_t multiplied(std::uint32_t a, std::uint32_t b) {
    std::uint32_t product = 0;
    for (const int shift : {0, 8, 16, 24})
        product |= std::uint32_t{times(a >> shift & 0xff, b >> shift & 0xff)} << shift;
    return product;
}

std::uint32_t tintOf(Color color, double opacity, Color ambient, double lit) {
    if (ambient != white) {
        const auto light = [share = toByte(lit)](std::uint8_t channel) {
            return 255U - times(255U - channel, share);
        };
        color.r = times(color.r, light(ambient.r));
        color.g = times(color.g, light(ambient.g));
        color.b = times(color.b, light(ambient.b));
    }
    color.a = times(color.a, toByte(opacity));
    return premultiplied(color);
}

const Palette* paletteFor(const Project& project, const Sprite& sprite, std::string_view colorMap) {
    const Palette* chosen = findAsset(project.palettes, colorMap);
    return chosen ? chosen : findAsset(project.palettes, sprite.palette);
}

Texture textureOf(const Image& image, const Frame& area, const std::uint32_t* table) {
    Texture texture{
        .palette = table, .stride = image.width(), .width = area.width, .height = area.height};
    if (image.isFullColor())
        texture.colors = &image.colors()[image.offset(area.x, area.y)];
    else
        texture.indices = &image.indices()[image.offset(area.x, area.y)];
    return texture;
}

Image colorsOf(const Image& image, const Frame& area, const Palette* palette) {
    std::array<std::uint32_t, maxPaletteColors> table{};
    for (std::size_t i = 0; palette && i < palette->colors.size(); ++i)
        table[i] = palette->colors[i].argb();

    Image result = Image::fullColor(area.width, area.height);
    auto out = result.colors().begin();
    for (int y = 0; y < area.height; ++y) {
        const std::size_t start = image.offset(area.x, area.y + y);
        for (std::size_t at = start; at < start + static_cast<std::size_t>(area.width); ++at)
            *out++ = image.isFullColor() ? image.colors()[at] : table[image.indices()[at]];
    }
    return result;
}

} // namespace dabble
