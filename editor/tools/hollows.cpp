#include "editor/tools/hollows.h"

#include "core/sim/liquids/flow/walls.h"

#include <queue>

namespace dabble {
namespace {

/// Its lengths are in cells of flowing liquid.
class HollowFinder {
public:
    explicit HollowFinder(const Solids& solids) : m_solids(solids) {}

    /// Visits spans in the order in which rising liquid reaches them, and returns the height at
    /// which it stops: `highest`, or less if it would run away before that.
    double flood(int column, double y, double highest) {
        constexpr int furthest = static_cast<int>(widestFlowingLiquid) * cellsPerUnit / 8;
        using Entry = std::tuple<double, int, std::size_t>; // The height, a column, and its span.
        std::priority_queue<Entry, std::vector<Entry>, std::greater<>> next;
        for (std::size_t i = 0; i < spansOf(column).size(); ++i)
            if (const FlowSpan& span = spansOf(column)[i]; span.floor <= y && y < span.ceiling)
                next.emplace(span.floor, column, i);
        for (; !next.empty() && std::get<0>(next.top()) < highest;) {
            const auto [height, at, number] = next.top();
            next.pop();
            const FlowSpan span = spansOf(at)[number];
            if (span.isBottomless() || std::abs(at - column) > furthest)
                return height;
            if (!m_reached.try_emplace({at, number}, height).second)
                continue;
            for (const int beside : {at - 1, at + 1})
                for (std::size_t i = 0; i < spansOf(beside).size(); ++i)
                    if (const FlowSpan& other = spansOf(beside)[i];
                        std::max(span.floor, other.floor) < std::min(span.ceiling, other.ceiling))
                        next.emplace(std::max({height, span.floor, other.floor}), beside, i);
        }
        return highest;
    }

    /// The cells of a grid in which something open lies below `surface`, and is wet or else dry.
    std::set<std::pair<int, int>> cellsOn(const Bounds& grid, double surface, bool wet) const {
        constexpr double hair = 1e-3;
        std::set<std::pair<int, int>> cells;
        double lowest = surface;
        for (const auto& [span, height] : m_reached)
            lowest = std::min(lowest, m_columns.at(span.first)[span.second].floor);
        const auto rowAt = [&](double y) {
            return static_cast<int>(std::floor((y - grid.min.y) / grid.size().y));
        };
        for (const auto& [column, spans] : m_columns) {
            const auto x =
                static_cast<int>(std::floor((column + 0.5 - grid.min.x) / grid.size().x));
            for (std::size_t i = 0; i < spans.size(); ++i) {
                const auto reached = m_reached.find({column, i});
                const double bottom = std::max(spans[i].floor, lowest - grid.size().y) + hair;
                const double top = std::min(spans[i].ceiling, surface) - hair;
                if ((reached != m_reached.end() && reached->second < surface) != wet ||
                    top <= bottom)
                    continue;
                for (int y = rowAt(bottom);
                     y <= std::min(rowAt(top), rowAt(bottom) + int{maxLiquidCells}); ++y)
                    cells.insert({x, y});
            }
        }
        return cells;
    }

private:
    const std::vector<FlowSpan>& spansOf(int column) {
        if (!m_columns.contains(column))
            for (const FlowSpan& span :
                 openSpansOf(m_solids, (stripOf(column) - 1) * stripColumns, 3 * stripColumns))
                if (std::vector<FlowSpan>& known = m_columns[span.column];
                    known.empty() || known.back().ceiling != noCeiling)
                    known.push_back(span);
        return m_columns[column];
    }

    const Solids& m_solids;
    std::map<int, std::vector<FlowSpan>> m_columns;
    /// By column and span: how high the liquid must stand to get there.
    std::map<std::pair<int, std::size_t>, double> m_reached;
};

} // namespace

std::optional<Hollow> hollowAt(const Solids& solids, Vec2 place, const Bounds& cell) {
    HollowFinder finder(solids);
    const double surface =
        finder.flood(columnAt(place.x), place.y * cellsPerUnit, cell.max.y * cellsPerUnit);
    if (surface == noFloor)
        return std::nullopt;
    for (Bounds grid{cell.min * cellsPerUnit, cell.max * cellsPerUnit};; grid.max = grid.centre()) {
        const auto wet = finder.cellsOn(grid, surface, true);
        const auto dry = finder.cellsOn(grid, surface, false);
        if (grid.size().x >= 2 &&
            std::any_of(wet.begin(), wet.end(), [&](const auto& at) { return dry.contains(at); }))
            continue;
        Hollow hollow{{}, surface / cellsPerUnit};
        for (const auto& [x, y] : wet) {
            const Vec2 corner = grid.min + Vec2(x * grid.size().x, y * grid.size().y);
            hollow.cells.push_back({corner / cellsPerUnit, (corner + grid.size()) / cellsPerUnit});
        }
        return wet.empty() ? std::nullopt : std::optional(hollow);
    }
}

} // namespace dabble
