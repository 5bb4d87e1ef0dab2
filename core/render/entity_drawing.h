#pragma once

#include "core/render/water_drawing.h"
#include "core/sim/ghosts.h"

namespace dabble {

/// Sprites, and boxes for the solid and wiggling entities that have none.
/// Over each come its caustics, the shadows on those, and its ripples.
void addEntities(DrawList& list, const Scene& scene, WaterDrawing& water);

/// Its sprites, faintly: red if it is earlier and green if it is later.
void addGhost(DrawList& list, const Ghost& ghost);

/// Its sprite in the echo's tint, or else a box of that colour.
void addEcho(DrawList& list, const Scene& scene, const Echo& echo);

} // namespace dabble
