#pragma once

#include "core/sim/cast.h"

namespace dabble {

/// What to add to an entity's position to draw it. Its carrier then moves by whole pixels, on the
/// same ticks as a camera that follows it, and each part moves by whole pixels against its parent.
/// So nothing flickers, whatever fractions of a pixel the offsets and pivots have. An entity that
/// is where it started, or that stands on a whole pixel, is not shifted.
Vec2 pixelShiftOf(const Cast& cast, const SimState& state, std::size_t index, double pixelsPerUnit);

} // namespace dabble
