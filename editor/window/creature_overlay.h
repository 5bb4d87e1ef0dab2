#pragma once

#include "editor/document/draft.h"
#include "editor/window/view_camera.h"

class QPainter;

namespace dabble {

/// Shows how creatures decide: a follower's sight and route, what a fish heeds, a wiggle's spine,
/// and each foot's step with the support under the body. Boundaries always show; the rest shows for
/// the selection, or else with `all` for everything in `sight`.
void drawCreatures(QPainter& painter, const ViewCamera& camera, const Game& game,
                   const Selection& selection, const Bounds& sight, bool all);

} // namespace dabble
