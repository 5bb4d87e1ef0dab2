#pragma once

#include "editor/jobs/job_progress.h"

#include <QImage>
#include <array>
#include <vector>

namespace dabble {

struct ColorSum {
    std::array<std::uint64_t, 4> channels{}; ///< From the lowest byte.
    unsigned pixels = 0;

    void add(QRgb color, unsigned count) {
        for (std::size_t c = 0; c < channels.size(); ++c)
            channels[c] += std::uint64_t{color >> 8 * c & 0xff} * count;
        pixels += count;
    }

    QRgb mean() const {
        QRgb color = 0;
        for (std::size_t c = 0; c < channels.size(); ++c)
            color |= static_cast<QRgb>((channels[c] + pixels / 2) / pixels) << 8 * c;
        return color;
    }
};

/// Colours that are nearly alike.
struct ColorBin {
    QRgb mean = 0;
    unsigned pixels = 0;
};

struct ColorHistogram {
    std::vector<ColorBin> bins;
    bool isExact = false; ///< Every colour has a bin of its own.
};

/// A histogram of an image in `Format_ARGB32`: at most `mostBins` colour cubes, as small as
/// possible. Fully transparent and fully opaque pixels never share a bin with other pixels.
ColorHistogram binColors(const QImage& argb, std::size_t mostBins, const JobProgress& progress);

} // namespace dabble
