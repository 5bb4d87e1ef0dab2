#pragma once

#include "core/model/assets/level.h"
#include "editor/formats/maps/map_node.h"

namespace dabble {

/// The rules of one of LDtk's layer definitions. `columns` is the width of its tileset, in tiles.
TileRuleSet readLdtkRules(const MapNode& definition, int columns);

/// What one level's layer says about its rules, but for the names of other layers.
AutoLayer readLdtkAutoLayer(const MapNode& level, const MapNode& layer, const MapNode& definition);

} // namespace dabble
