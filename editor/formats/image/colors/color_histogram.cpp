#include "editor/formats/image/colors/color_histogram.h"

#include "editor/formats/image/colors/color_table.h"

#include <unordered_map>
#include <utility>

namespace dabble {
namespace {

/// The key of the colour cube that holds `color`. A cube's side is 2 to the power of `shift`.
std::uint64_t cubeOf(QRgb color, int shift) {
    const QRgb kept = (0xffU << shift & 0xff) * 0x01010101;
    const std::uint64_t kind = qAlpha(color) == 0 ? 1 : qAlpha(color) == 255 ? 2 : 0;
    return kind << 32 | (color & kept);
}

} // namespace

ColorHistogram binColors(const QImage& argb, std::size_t mostBins, const JobProgress& progress) {
    std::unordered_map<std::uint64_t, ColorSum> sums;
    int shift = 0;
    auto pixel = pixelsIn(argb).begin();
    for (int y = 0; y < argb.height(); ++y) {
        progress.report(0, 1);
        for (int x = 0; x < argb.width(); ++x) {
            const QRgb color = visibleColor(*pixel++);
            sums[cubeOf(color, shift)].add(color, 1);
        }
        while (sums.size() > mostBins) {
            ++shift;
            for (const auto& [cube, sum] : std::exchange(sums, {}))
                sums[cubeOf(sum.mean(), shift)].add(sum.mean(), sum.pixels);
        }
    }

    std::vector<ColorBin> bins;
    bins.reserve(sums.size());
    for (const auto& [cube, sum] : sums)
        bins.push_back({sum.mean(), sum.pixels});
    std::sort(bins.begin(), bins.end(), [](ColorBin a, ColorBin b) { return a.mean < b.mean; });
    return {std::move(bins), shift == 0};
}

} // namespace dabble
