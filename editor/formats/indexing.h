#pragma once

#include "core/model/sprite.h"
#include "editor/jobs/job_progress.h"

#include <QImage>

namespace dabble {

struct IndexedImage {
    Image image;
    Palette palette;
    bool isExact = true; ///< Otherwise colours were merged to fit the palette.
};

/// Each `source` is as `readPng` gives it.

/// None if `colorLimit` colours are too few, with all fully transparent pixels counted as one.
/// An indexed source keeps its order.
std::optional<IndexedImage> indexExactly(const QImage& source, int colorLimit);

/// To at most `colorLimit` colours, among them those that are `pinned`.
IndexedImage reduceColors(const QImage& source, int colorLimit, Dither dither,
                          const std::vector<Color>& pinned, const JobProgress& progress);

/// Every pixel as it is.
Image fullColorImage(const QImage& source);

} // namespace dabble
