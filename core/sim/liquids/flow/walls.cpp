#include "core/sim/liquids/flow/walls.h"

#include <tuple>

namespace dabble {
namespace {

/// Liquid does not get into a gap that is lower than this.
constexpr double narrowestGap = 0.25;
/// A shape that is thinner than this could slip between the middles of two columns.
constexpr double thinnestSampled = 1.5;

/// Going up a column, the number of solids that one is inside changes here.
struct Crossing {
    int column = 0;
    double y = 0;
    int change = 0;
};

/// Gathers the places at which columns meet outlines. Its lengths are in cells.
class Crossings {
public:
    Crossings(int first, int count) : m_first(first), m_end(first + count) {}

    /// The solid is on the left of the side.
    void addSide(Vec2 from, Vec2 to) {
        const int end = clamped(std::ceil(std::max(from.x, to.x) - 0.5));
        for (int column = clamped(std::ceil(std::min(from.x, to.x) - 0.5)); column < end; ++column)
            add(column, from.y + (to.y - from.y) * (column + 0.5 - from.x) / (to.x - from.x),
                from.x < to.x ? 1 : -1);
    }

    /// `corners` are convex, and run counter-clockwise.
    void addShape(const Corners& corners) {
        const Bounds bounds = boundsOf(corners);
        if (signedArea(corners) >= thinnestSampled * length(bounds.size()) ||
            bounds.size().x > 1e5) {
            for (std::size_t i = 0; i < corners.size(); ++i)
                addSide(corners[i], corners[(i + 1) % corners.size()]);
            return;
        }
        // A thin shape is solid from its lowest to its highest point in each column that it enters.
        constexpr double hair = 1e-6;
        std::vector<Range> found;
        const int end = clamped(std::ceil(bounds.max.x - hair));
        for (int column = clamped(std::floor(bounds.min.x + hair)); column < end; ++column) {
            found.clear();
            findCrossings(corners, column + hair, found);
            findCrossings(corners, column + 1 - hair, found);
            for (const Vec2 corner : corners)
                if (corner.x >= column && corner.x <= column + 1)
                    found.emplace_back(corner.y);
            Range all(HUGE_VAL, -HUGE_VAL);
            for (const Range part : found)
                all = {std::min(all.min, part.min), std::max(all.max, part.max)};
            if (found.empty())
                continue;
            add(column, all.min, 1);
            add(column, all.max, -1);
        }
    }

    std::vector<FlowSpan> openSpans() {
        std::sort(m_all.begin(), m_all.end(), [](const Crossing& a, const Crossing& b) {
            return std::tie(a.column, a.y, b.change) < std::tie(b.column, b.y, a.change);
        });
        std::vector<FlowSpan> spans;
        auto crossing = m_all.begin();
        for (int column = m_first; column < m_end; ++column) {
            double floor = noFloor;
            for (int inside = 0; crossing != m_all.end() && crossing->column == column;
                 ++crossing) {
                if (inside == 0 && crossing->y >= floor + narrowestGap)
                    spans.push_back({floor, crossing->y, column});
                inside += crossing->change;
                floor = crossing->y;
            }
            spans.push_back({floor, noCeiling, column});
        }
        return spans;
    }

private:
    int clamped(double column) const {
        return static_cast<int>(std::clamp<double>(column, m_first, m_end));
    }
    /// Heights are rounded, so that sides which should meet do.
    void add(int column, double y, int change) {
        m_all.push_back({column, std::round(y * 256) / 256, change});
    }

    int m_first;
    int m_end;
    std::vector<Crossing> m_all;
};

} // namespace

std::vector<FlowSpan> openSpansOf(const Solids& solids, int first, int count) {
    constexpr double far = 1e7;
    constexpr int circleSides = 24;
    const Bounds area{{static_cast<double>(first) / cellsPerUnit, -far},
                      {static_cast<double>(first + count) / cellsPerUnit, far}};
    Crossings crossings(first, count);
    solids.terrain().forEachEdgeIn(area, [&](const TerrainEdge& edge) {
        if (!edge.oneWay)
            crossings.addSide(edge.from * cellsPerUnit, edge.to * cellsPerUnit);
    });
    for (const std::size_t entity : solids.collidersIn(area)) {
        const Solid& solid = solids[entity];
        if (!solid.holdsLiquid)
            continue;
        const Box box{solid.box.centre * cellsPerUnit, solid.box.size * cellsPerUnit,
                      solid.box.rotation};
        if (!solid.pieces) {
            crossings.addShape(worldOutline(Collider{.shape = solid.shape}, box, circleSides));
            continue;
        }
        for (Corners piece : *solid.pieces) {
            for (Vec2& corner : piece)
                corner = box.toWorld(corner * cellsPerUnit);
            crossings.addShape(piece);
        }
    }
    return crossings.openSpans();
}

} // namespace dabble
