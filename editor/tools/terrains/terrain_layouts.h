#pragma once

#include "core/model/assets/project.h"

namespace dabble {

/// The set of one terrain that a block of a sheet makes, if it has the size of a usual layout of 9,
/// 16 or 47 tiles. Its pixels decide between layouts of one size.
std::optional<TerrainSet> recogniseTerrain(const Project& project, const Tileset& tileset,
                                           const CellRect& block);

} // namespace dabble
