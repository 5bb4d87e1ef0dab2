#pragma once

#include "editor/panels/rewind/trail_tool.h"
#include "editor/window/view_camera.h"

class QPainter;

namespace dabble {

/// The ghosts along the trails, A's beside the entity, and those of the point and target of a drag.
/// They last until the trails or the tool next change.
std::vector<Echo> echoesOf(const Game& game, const Trails& trails, const TrailTool& tool);

void drawTrails(QPainter& painter, const ViewCamera& camera, const Game& game, const Trails& trails,
                const TrailTool& tool);

} // namespace dabble
