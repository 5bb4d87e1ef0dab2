#pragma once

#include "core/render/scene/scene.h"
#include "core/render/scene/screens/hud_painter.h"

namespace dabble {

/// What is in the world zooms with it, and what is fixed to the screen does not.
enum class HudPart : std::uint8_t { All, World, Screen };

/// Text, gauges, menus, panels, a rhythm's lanes, prompts, the mission, dialogue and fades. Add
/// them last.
void addHud(DrawList& list, const Scene& scene, HudPart part);

/// Where those of them lie that entities fix to the screen. `previewed` is as in a `Scene`.
std::vector<HudArea> hudAreasOf(const Cast& cast, const SimState& state,
                                std::optional<std::size_t> previewed = {});

} // namespace dabble
