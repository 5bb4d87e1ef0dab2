#include "core/render/raster/bitmap.h"

#include <algorithm>

namespace dabble {
namespace {

/// An odd last row or column counts twice.
Canvas halved(const Canvas& source) {
    constexpr std::uint32_t pair = 0x00ff00ff;
    Canvas half((source.width() + 1) / 2, (source.height() + 1) / 2);
    for (int y = 0; y < half.height(); ++y) {
        const std::uint32_t* upper = source.row(2 * y);
        const std::uint32_t* lower = source.row(std::min(2 * y + 1, source.height() - 1));
        for (int x = 0; x < half.width(); ++x) {
            const int left = 2 * x;
            const int right = std::min(left + 1, source.width() - 1);
            const auto mean = [&](int shift) {
                const std::uint32_t sum =
                    (upper[left] >> shift & pair) + (upper[right] >> shift & pair) +
                    (lower[left] >> shift & pair) + (lower[right] >> shift & pair);
                return ((sum + 0x00020002) >> 2 & pair) << shift;
            };
            half.row(y)[x] = mean(0) | mean(8);
        }
    }
    return half;
}

} // namespace

Bitmap::Bitmap(Canvas source, int reduction) : pixels(std::move(source)) {
    for (; reduction > 1; reduction /= 2)
        pixels = halved(pixels);
    std::uint32_t common = 0xffffffff;
    for (int y = 0; y < pixels.height(); ++y)
        for (int x = 0; x < pixels.width(); ++x)
            common &= pixels.row(y)[x];
    opaque = common >> 24 == 0xff;
}

Texture Bitmap::texture() const {
    Texture made = textureOf(pixels);
    made.opaque = opaque;
    return made;
}

} // namespace dabble
