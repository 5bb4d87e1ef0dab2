#pragma once

#include "core/sim/liquids/flow/flow_state.h"

#include <functional>

namespace dabble {

/// Liquid lies over a gap in a floor that is at most this many columns wide, and runs out through
/// it. Over a wider gap it parts, and pours off both edges.
inline constexpr int widestHole = 24;

/// Gives the open spans of `count` columns from `first` on, by column and upwards in each. Every
/// column has a span with no floor, and one with no ceiling.
using WallSource = std::function<std::vector<FlowSpan>(int first, int count)>;

/// It depends on the walls up to `widestHole + 1` columns beyond the strip's.
StripShape shapeOfStrip(int index, const WallSource& walls);

} // namespace dabble
