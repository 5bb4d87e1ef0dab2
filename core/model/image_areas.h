#pragma once

#include "core/model/sprite.h"

namespace dabble {

/// In full colour if `like` is. Every pixel is 0.
Image blankLike(const Image& like, int width, int height);

/// Both are indexed, or both in full colour, and the area fits in each.
void copyArea(const Image& from, const Frame& area, Image& to, int x, int y);

Image croppedTo(const Image& image, const Frame& area);

} // namespace dabble
