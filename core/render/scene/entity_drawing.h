#pragma once

#include "core/render/scene/draw_list.h"
#include "core/render/scene/scene.h"
#include "core/sim/animation/onion_skins.h"

namespace dabble {

/// Adds sprites, and boxes for solid or wiggling entities with no sprite. Each entity comes after
/// its trails, and is followed by its beam, its caustics, the shadows on those, and its ripples.
void addEntities(DrawList& list, const Scene& scene);

/// Adds an onion skin's sprites faintly: red if it is earlier and green if it is later.
void addOnionSkin(DrawList& list, const OnionSkin& onionSkin);

/// Adds a trail ghost's sprite in its tint, or else a box of that colour.
void addTrailGhost(DrawList& list, const Scene& scene, const TrailGhost& trailGhost);

} // namespace dabble
