#pragma once

#include "core/sim/physics/terrain.h"
#include "editor/tools/tile_tool.h"
#include "editor/viewport/view_camera.h"

#include <QPainter>

namespace dabble {

/// Draws the marquee, and under the pointer a preview of what a press would paint.
void drawTileCursor(QPainter& painter, const ViewCamera& camera, const Project& project,
                    const TileTool& tool, std::optional<Vec2> pointer);

/// Draws the merged collision outlines in the visible area `sight`, unless that area is too large.
void drawTerrain(QPainter& painter, const ViewCamera& camera, const Terrain& terrain,
                 const Bounds& sight);

} // namespace dabble
