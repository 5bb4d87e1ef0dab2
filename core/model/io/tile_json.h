#pragma once

// The key `tiles` of a level's file: each tile layer's rows, under its name.

#include "core/model/assets/level.h"
#include "core/model/io/json_writer.h"

#include <nlohmann/json_fwd.hpp>

namespace dabble {

JsonEntries tileEntries(const Level& level);

/// Fills the grids of the level's layers. Throws `Error`, with no file named.
void readTiles(const nlohmann::json& tiles, Level& level);

} // namespace dabble
