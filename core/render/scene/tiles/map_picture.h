#pragma once

#include "core/render/raster/canvas.h"
#include "core/sim/cast.h"

namespace dabble {

/// The visible tile and image layers alone, at 1:1 on a clear ground, with no parallax or light.
/// It covers the declared map, grown by the layers' offsets, or else all that is drawn.
/// Throws `Error`, with no file named, if that is nothing or too much.
Canvas drawMap(const Cast& cast, std::int64_t tick = 0);

} // namespace dabble
