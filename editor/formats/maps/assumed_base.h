#pragma once

// Guesses a merge base for a level or tileset that has no record of its last import.

#include "core/model/assets/level.h"

#include <set>

namespace dabble {

/// Gives each entity and layer of `ours` the map key of its counterpart in `fresh`.
void pairWithMap(Level& ours, const Level& fresh);

// Each overload returns the part of `ours` that a map may have made, as a base for merging `fresh`.

/// The result has no entities or layers.
Level assumedBase(const Level& ours, const Level& fresh);
Entity assumedBase(const Entity& ours, const Entity& fresh);
/// A map paints only with its own `tilesets`, and only inside its `area`.
Layer assumedBase(const Layer& ours, const Layer& fresh, const std::set<std::string>& tilesets,
                  const std::optional<MapArea>& area);
Tileset assumedBase(const Tileset& ours, const Tileset& fresh);

} // namespace dabble
