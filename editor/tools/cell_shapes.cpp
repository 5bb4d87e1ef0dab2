#include "editor/tools/cell_shapes.h"

namespace dabble {
namespace {

/// Flood fill. None if the fill grows too large, or reaches the edge of `limit` without `mayLeak`.
std::optional<std::vector<CellPos>> flood(const TileGrid& grid, CellPos start,
                                          const CellRect& limit, bool mayLeak) {
    const Cell wanted = grid.at(start.x, start.y);
    TileGrid seen;
    std::vector<CellPos> found = {start};
    seen.set(start.x, start.y, Cell(0));
    for (std::size_t next = 0; next < found.size(); ++next) {
        const auto [x, y] = found[next];
        for (const CellPos to : {CellPos{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}}) {
            if (seen.at(to.x, to.y) || grid.at(to.x, to.y) != wanted)
                continue;
            if (to.x >= limit.left && to.x < limit.right && to.y >= limit.top &&
                to.y < limit.bottom) {
                seen.set(to.x, to.y, Cell(0));
                found.push_back(to);
            } else if (!mayLeak) {
                return std::nullopt;
            }
        }
        if (found.size() > maxStrokeCells)
            return std::nullopt;
    }
    return found;
}

} // namespace

std::vector<CellPos> cellsAlong(CellPos from, CellPos to) {
    const int steps = std::max(std::abs(to.x - from.x), std::abs(to.y - from.y));
    std::vector<CellPos> cells = {from};
    for (int i = 1; i <= steps; ++i) {
        const Vec2 along = Vec2(to.x - from.x, to.y - from.y) * i / steps;
        cells.push_back({from.x + static_cast<int>(std::lround(along.x)),
                         from.y + static_cast<int>(std::lround(along.y))});
    }
    return cells;
}

std::vector<CellPos> cellsIn(const CellRect& area) {
    std::vector<CellPos> cells;
    if (1.0 * (area.right - area.left) * (area.bottom - area.top) > maxStrokeCells)
        return cells;
    for (int y = area.top; y < area.bottom; ++y)
        for (int x = area.left; x < area.right; ++x)
            cells.push_back({x, y});
    return cells;
}

std::vector<CellPos> cellsJoinedTo(const TileGrid& grid, CellPos start, const CellRect& openLimit) {
    if (auto enclosed = flood(grid, start, grid.chunkBounds(), false))
        return std::move(*enclosed);
    return flood(grid, start, openLimit, true).value_or(std::vector<CellPos>());
}

} // namespace dabble
