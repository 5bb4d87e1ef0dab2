#pragma once

#include "core/model/assets/sprite_source.h"

#include <QImage>

namespace dabble {

/// A colour that is probably a slip of the brush.
struct Stray {
    ColorSwap swap; ///< From the stray colour to the common colour that it would merge into.
    int pixels = 0;
    QList<QPoint> places{}; ///< The positions of the first few pixels.

    bool isHalfClear() const { return swap.from.a < 255; }
};

/// Finds rare colours, near duplicates of common colours, and half-transparent pixels in art that
/// has few of them. Finds nothing in a photograph.
std::vector<Stray> findStrays(const QImage& image);

/// Such as `#fe0000 on 4 px, first at 12, 7`.
std::string describeStray(const Stray& stray);

/// `image` with the colour swaps applied. An indexed image stays indexed.
QImage withSwaps(const QImage& image, const std::vector<ColorSwap>& swaps);

} // namespace dabble
