#pragma once

#include "editor/panels/rewind/trail_tool.h"
#include "editor/viewport/view_camera.h"

class QPainter;

namespace dabble {

/// The trail ghosts to draw: along the trails, for the pinned run A beside the entity, and at the
/// point and target of a drag. The result is valid until `trails` or `tool` next changes.
std::vector<TrailGhost> trailGhostsOf(const Game& game, const Trails& trails,
                                      const TrailTool& tool);

void drawTrails(QPainter& painter, const ViewCamera& camera, const Game& game, const Trails& trails,
                const TrailTool& tool);

} // namespace dabble
