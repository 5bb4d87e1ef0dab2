#pragma once

#include "core/sim/physics/wall_query.h"

namespace dabble {

struct Route {
    std::vector<Vec2> corners; ///< Excludes the start, and ends as near the goal as possible.
    bool arrives = false;
};

/// The shortest route for a disc of `radius` that avoids the walls and stays within their area.
Route findRoute(const WallQuery& around, Vec2 from, Vec2 goal, double radius);

/// The world position of the centre of the pixel that `world` is drawn on.
Vec2 pixelMiddle(Vec2 world, double pixelsPerUnit);

/// The position `share` (0 to 1) along Bresenham's line between the pixels of `from` and `to`. It
/// moves smoothly from one pixel's centre to the next, so it is only drawn on the line's pixels.
Vec2 alongPixelLine(Vec2 from, Vec2 to, double share, double pixelsPerUnit);

} // namespace dabble
