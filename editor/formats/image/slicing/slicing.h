#pragma once

#include "editor/formats/image/artwork.h"

namespace dabble {

/// Cuts a single picture into frames, in reading order. Cells that the image's edge cuts short are
/// left out. Throws `Error`, with no file named, if there are none or too many.
std::vector<Frame> sliceImage(const QImage& image, const SliceOptions& options,
                              const JobProgress& progress = {});

/// The columns and rows of pixels that a grid leaves out, beyond its margin.
QSize spareOfGrid(QSize image, const SliceOptions& grid);

/// What lies between sprites: transparency, or in an image with none, its top left colour.
QRgb backgroundOf(const QImage& argb);

} // namespace dabble
