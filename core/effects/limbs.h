#pragma once

#include "core/sim/creatures/leg_layout.h"

namespace dabble {

/// The knee's position, for two bones that are each half of `reach` long. With `side` 1 the knee is
/// left of the line from hip to foot, and with -1 it is right.
Vec2 kneeOf(Vec2 hip, Vec2 foot, double reach, double side);

/// The middle line of one leg from hip to foot: through its knee, or along a tentacle's curve.
/// The foot's sole is at `sole`, and the line ends `heel` above that.
std::vector<Vec2> limbLine(const Legs& legs, const LegLayout& layout, const EntityState& body,
                           std::size_t foot, Vec2 sole, double heel, double seconds);

} // namespace dabble
