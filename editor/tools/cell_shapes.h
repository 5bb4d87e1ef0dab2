#pragma once

#include "editor/tools/tile_stamp.h"

namespace dabble {

/// The most cells that one stroke may cover.
inline constexpr std::size_t maxStrokeCells = std::size_t{1} << 21;

/// The cells of a line from `from` to `to`, both included, with no gap.
std::vector<CellPos> cellsAlong(CellPos from, CellPos to);

/// Every cell of `area`. Empty if there are more than `maxStrokeCells`.
std::vector<CellPos> cellsIn(const CellRect& area);

/// Flood fill: the cells that match the cell at `start` and connect to it across edges. A layer has
/// no border, so unenclosed empty space is filled only as far as `openLimit`.
std::vector<CellPos> cellsJoinedTo(const TileGrid& grid, CellPos start, const CellRect& openLimit);

} // namespace dabble
