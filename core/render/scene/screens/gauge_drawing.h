#pragma once

#include "core/render/scene/screens/hud_painter.h"

namespace dabble {

void addGauge(HudPainter& painter, std::size_t index, bool hasPanel);

} // namespace dabble
