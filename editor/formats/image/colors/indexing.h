#pragma once

#include "core/model/assets/sprite.h"
#include "editor/jobs/job_progress.h"

#include <QImage>

namespace dabble {

struct IndexedImage {
    Image image;
    Palette palette;
    bool isExact = true; ///< False if colours were merged to fit the palette.
};

/// Each `source` below must be in a format that `Artwork::sheet` has.

/// Indexes the image without changing a colour. None if it has more than `colorLimit` colours, with
/// all fully transparent pixels counted as one. An indexed source keeps its palette's order.
std::optional<IndexedImage> indexExactly(const QImage& source, int colorLimit);

/// Quantises the image to at most `colorLimit` colours, which include the `pinned` colours.
IndexedImage reduceColors(const QImage& source, int colorLimit, Dither dither,
                          const std::vector<Color>& pinned, const JobProgress& progress);

/// Converts the image with every pixel unchanged.
Image fullColorImage(const QImage& source);

} // namespace dabble
