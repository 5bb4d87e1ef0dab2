#pragma once

// Merging a map into what has no record of its last import.

#include "core/model/level.h"

#include <set>

namespace dabble {

/// Gives the entities and layers of `ours` the keys of those in `fresh` that they came from.
void pairWithMap(Level& ours, const Level& fresh);

// Each of these gives the part of `ours` that a map may have made, as a base for merging `fresh`.

/// Without entities and layers.
Level assumedBase(const Level& ours, const Level& fresh);
Entity assumedBase(const Entity& ours, const Entity& fresh);
/// A map paints only with its own `tilesets`, and only inside its `area`.
Layer assumedBase(const Layer& ours, const Layer& fresh, const std::set<std::string>& tilesets,
                  const std::optional<MapArea>& area);
Tileset assumedBase(const Tileset& ours, const Tileset& fresh);

} // namespace dabble
