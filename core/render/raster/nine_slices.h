#pragma once

#include "core/model/assets/sprite.h"

namespace dabble {

/// A frame at another size: its corners stay as they are, and its sides and its middle repeat.
Image nineSliced(const Sprite& sprite, const Frame& frame, int width, int height);

} // namespace dabble
