#pragma once

#include "editor/document/draft.h"
#include "editor/viewport/view_camera.h"

class QPainter;

namespace dabble {

/// Draws how creatures decide: a follower's sight and route, what a fish reacts to, a wiggle's
/// spine, and each foot's step with the support under the body. Boundaries are always drawn. The
/// rest is drawn for the selection, or with `all` for every creature in the visible area `sight`.
void drawCreatures(QPainter& painter, const ViewCamera& camera, const Game& game,
                   const Selection& selection, const Bounds& sight, bool all);

} // namespace dabble
