#pragma once

#include "core/sim/surroundings.h"

namespace dabble {

struct Route {
    std::vector<Vec2> corners; ///< After its start, and ending as near the goal as it can get.
    bool arrives = false;
};

/// The shortest way for a disc among the walls, within their area.
Route findRoute(const Surroundings& around, Vec2 from, Vec2 goal, double radius);

/// The world's place for the middle of the pixel that `world` is drawn on.
Vec2 pixelMiddle(Vec2 world, double pixelsPerUnit);

/// The place that is `share` of the way along Bresenham's line between two places' pixels. It
/// passes smoothly from one pixel's middle to the next, so it is drawn on no other.
Vec2 alongPixelLine(Vec2 from, Vec2 to, double share, double pixelsPerUnit);

} // namespace dabble
