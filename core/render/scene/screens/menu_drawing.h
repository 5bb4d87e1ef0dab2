#pragma once

#include "core/render/scene/screens/hud_painter.h"

namespace dabble {

void addMenu(HudPainter& painter, std::size_t index);

} // namespace dabble
