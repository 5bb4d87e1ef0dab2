#pragma once

#include "core/render/scene/draw_list.h"
#include "core/render/scene/scene.h"

namespace dabble {

/// What is in the world zooms with it, and what is fixed to the screen does not.
enum class HudPart : std::uint8_t { All, World, Screen };

/// A plain rectangle, in the canvas's pixels.
DrawQuad blockAt(Vec2 corner, Vec2 size, Color color);

/// Text, gauges, a rhythm's lanes, prompts, the mission, dialogue and fades. Add them last.
void addHud(DrawList& list, const Scene& scene, HudPart part);

/// Where the texts, gauges and lanes that are fixed to the screen lie, in the pixels of the game's
/// picture. Touch controls keep off them.
std::vector<Bounds> hudAreasOf(const Scene& scene);

} // namespace dabble
