#pragma once

#include "core/model/assets/sprite.h"

namespace dabble {

/// A new image with every pixel 0, in full colour if `like` is and otherwise indexed.
Image blankLike(const Image& like, int width, int height);

/// Copies `area` of `from` to (x, y) in `to`. The images must both be indexed or both be in full
/// colour, and the area must fit in each.
void copyArea(const Image& from, const Frame& area, Image& to, int x, int y);

Image croppedTo(const Image& image, const Frame& area);

} // namespace dabble
