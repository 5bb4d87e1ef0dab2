#pragma once

#include <QImage>
#include <algorithm>
#include <span>

namespace dabble {

/// The bounds of the pixels of a 32-bit image that are not fully transparent. Empty if none are.
inline QRect visibleBounds(const QImage& image) {
    const auto shows = [](QRgb color) { return qAlpha(color) != 0; };
    QRect bounds;
    for (int y = 0; y < image.height(); ++y) {
        const std::span row(reinterpret_cast<const QRgb*>(image.constScanLine(y)),
                            static_cast<std::size_t>(image.width()));
        const auto left =
            static_cast<int>(std::find_if(row.begin(), row.end(), shows) - row.begin());
        if (left == image.width())
            continue;
        const auto end =
            static_cast<int>(row.rend() - std::find_if(row.rbegin(), row.rend(), shows));
        bounds |= QRect(left, y, end - left, 1);
    }
    return bounds;
}

} // namespace dabble
