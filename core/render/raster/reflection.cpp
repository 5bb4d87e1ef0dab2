#include "core/render/raster/reflection.h"

#include "core/model/math/geometry.h"

namespace dabble {

void Reflection::draw(Canvas& canvas, const Canvas& below, int firstRow, int endRow) const {
    // What is above the canvas is not known, so the image fades out as it comes to that.
    constexpr int edgeRows = 8;
    constexpr std::uint32_t pair = 0x00ff00ff;
    const auto full = static_cast<float>(256 * share);
    const auto fade = static_cast<float>(fadeRows > 0 ? 1 / fadeRows : 0);
    for (int y = firstRow; y < endRow; ++y) {
        const auto swing = static_cast<float>(portable::sin(phase + phasePerRow * y));
        std::uint32_t* row = canvas.row(y);
        for (const Column& column : columns) {
            const int source = 2 * column.surface - 1 - y;
            if (y <= column.surface || y >= column.end || source < 0)
                continue;
            const float left = std::max(0.0F, 1 - static_cast<float>(y - column.surface) * fade);
            const auto weight = static_cast<std::uint32_t>(
                static_cast<int>(full * left) * std::min(source + 1, edgeRows) / edgeRows);
            const int shift = static_cast<int>(column.sway * swing + 8.5F) - 8;
            const std::uint32_t image =
                below.row(source)[std::clamp(column.x + shift, 0, below.width() - 1)];
            std::uint32_t& pixel = row[column.x];
            const auto mix = [&](int bits) {
                return (((image >> bits & pair) * weight + (pixel >> bits & pair) * (256 - weight) +
                         0x00800080) >>
                            8 &
                        pair)
                       << bits;
            };
            // In a view with no ground, a clear pixel has nothing to mirror.
            pixel = image == 0 ? pixel : mix(0) | mix(8);
        }
    }
}

} // namespace dabble
