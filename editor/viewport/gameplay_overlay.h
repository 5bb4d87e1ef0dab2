#pragma once

#include "editor/document/draft.h"
#include "editor/tools/move_preview.h"
#include "editor/viewport/view_camera.h"

#include <QColor>

class QPainter;

namespace dabble {

/// In the dark theme.
QColor colorOf(MovePreview::Kind kind);

/// For one selected entity, draws the arcs of a player's moves, a chaser's ranges and a weapon's
/// aim.
void drawGameplayGuides(QPainter& painter, const ViewCamera& camera, const Game& game,
                        const Selection& selection, MovePreviews& previews);

} // namespace dabble
