#pragma once

// The entities of the project's HUD level join a level as one spawned instance, which keeps to the
// camera.

#include "core/sim/cast.h"

namespace dabble {

/// Begins the name that the HUD is spawned under, before its level's. No prefab's name can.
inline constexpr std::string_view hudPrefix = "/hud/";

/// Gives `spawns` the project's HUD as it is now, or none if the level has none. Returns whether
/// that changed them.
bool followHud(const Project& project, const std::string& level, std::int64_t clock,
               Spawns& spawns);

/// Moves the HUD to the camera.
void placeHud(const Cast& cast, SimState& state);

} // namespace dabble
