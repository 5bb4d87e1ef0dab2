#pragma once

#include "editor/panels/playtest/jump_windows.h"
#include "editor/panels/playtest/playtest_session.h"
#include "editor/viewport/view_camera.h"

class QPainter;

namespace dabble {

/// Tints the squares that the playtester has reached in `level`, and marks its deaths and traps.
void drawPlaytest(QPainter& painter, const ViewCamera& camera, const Bounds& sight,
                  const PlaytestSession& session, const std::string& level);

/// Labels each take-off with how many ticks early and late it could be.
void drawJumpWindows(QPainter& painter, const ViewCamera& camera, const JumpWindows& jumps);

} // namespace dabble
