#pragma once

#include "core/render/scene/screens/hud_painter.h"

namespace dabble {

/// Shows the key to press over what the players could interact with.
void addPrompts(HudPainter& painter);

/// The mission, dialogue, a fade, and the words of an ending that has no level.
void addMessages(HudPainter& painter);

} // namespace dabble
