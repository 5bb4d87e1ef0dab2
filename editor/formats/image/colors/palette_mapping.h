#pragma once

#include "editor/formats/image/colors/indexing.h"

namespace dabble {

/// The index of the colour that looks most like `color`. `colors` must not be empty.
std::size_t nearestColor(const std::vector<Color>& colors, Color color);

/// Dithering leaves alone the pixels whose colour is among `colors`, and never changes opacity.
IndexedImage mapOntoPalette(const QImage& source, const std::vector<Color>& colors, Dither dither,
                            const JobProgress& progress);

} // namespace dabble
