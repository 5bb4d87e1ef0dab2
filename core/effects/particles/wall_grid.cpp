#include "core/effects/particles/wall_grid.h"

namespace dabble {
namespace {

/// A wall that moves further than this in a tick may pass over particles.
constexpr double longestSweep = 2;

/// How far outside a wall a particle rests. It grows with the rounding of floats.
double skinAt(Vec2 place) {
    return 0.002 + 4e-7 * (std::abs(place.x) + std::abs(place.y));
}

Vec2 sweepOf(const Solid& solid, Vec2 place) {
    return shortenedTo(solid.velocityAt(place) * secondsPerTick, longestSweep);
}

} // namespace

WallGrid::Side WallGrid::sideOf(const WallEdge& edge) const {
    const Vec2 way = normalized(edge.to - edge.from);
    const Vec2 normal(way.y, -way.x);
    const Solid& solid = (*m_solids)[edge.entity];
    return {normal,
            dot(normal, edge.from),
            {cross(normal, edge.from) - 1e-9, cross(normal, edge.to) + 1e-9},
            edge.entity,
            solid.velocity != Vec2() || solid.spin != 0};
}

void WallGrid::cover(const Solids& solids, const ParticleExtent& extent, std::size_t particles) {
    constexpr double particlesPerCell = 12;
    constexpr double mostCells = 65'536;
    m_solids = &solids;
    m_reach = std::min(extent.fastest * secondsPerTick * 1.25 + 0.1, 2.0);
    m_edges.clear();
    m_sides.clear();
    m_links.clear();
    Clearances& grid = m_clearances;
    grid.columns = grid.rows = 0;
    const Bounds area = extent.bounds.grownBy(m_reach);
    if (area.size().x > 0 && area.size().x + area.size().y < 1e7) {
        const double cells =
            std::clamp(static_cast<double>(particles) / particlesPerCell, 1.0, mostCells);
        const double side = std::max({std::sqrt(area.size().x * area.size().y / cells),
                                      (area.size().x + area.size().y) / cells, 0.125});
        grid.origin = area.min;
        grid.cellsPerUnit = 1 / side;
        grid.columns = static_cast<int>(area.size().x / side) + 1;
        grid.rows = static_cast<int>(area.size().y / side) + 1;
        solids.findWallEdges(
            Bounds{area.min, area.min + Vec2(grid.columns, grid.rows) * side}.grownBy(
                m_reach + longestSweep + 1),
            m_edges);
    }
    const auto count = static_cast<std::size_t>(std::max(1, grid.columns * grid.rows));
    grid.cells.assign(count, static_cast<float>(m_reach));
    m_firstLinks.assign(count, endOfList);
    grid.openSides.assign(count + 1, {});
    grid.reach = m_reach;
    for (const WallEdge& edge : m_edges)
        m_sides.push_back(sideOf(edge));
    // Backwards, so that each cell's list is in the edges' order.
    for (std::size_t i = m_edges.size(); i-- > 0;)
        enter(m_edges[i], static_cast<std::uint32_t>(i));
}

void WallGrid::enter(const WallEdge& edge, std::uint32_t side) {
    Clearances& grid = m_clearances;
    const double cell = 1 / grid.cellsPerUnit;
    const Side& own = m_sides[side];
    // How much nearer than a cell's centre a particle in it can be, with rounding to spare.
    const double slack = cell * 0.7072 + 5 * std::max(skinAt(edge.from), skinAt(edge.to));
    const Solid& solid = (*m_solids)[edge.entity];
    const double speed =
        std::max(length(solid.velocityAt(edge.from)), length(solid.velocityAt(edge.to)));
    const double sweep =
        own.moves ? std::min(longestSweep,
                             (speed + std::abs(solid.spin) * (m_reach + longestSweep + cell)) *
                                 secondsPerTick)
                  : 0;
    const Bounds area = boundsAround(edge.from, edge.to, m_reach + slack + sweep);
    const auto cellAt = [&](double units, int count) {
        return static_cast<int>(std::clamp<double>(units * grid.cellsPerUnit + 0.5, 0, count));
    };
    const int endColumn = cellAt(area.max.x - grid.origin.x, grid.columns);
    const int endRow = cellAt(area.max.y - grid.origin.y, grid.rows);
    for (int row = cellAt(area.min.y - grid.origin.y, grid.rows); row < endRow; ++row) {
        for (int column = cellAt(area.min.x - grid.origin.x, grid.columns); column < endColumn;
             ++column) {
            const Vec2 centre = grid.origin + Vec2(column + 0.5, row + 0.5) * cell;
            const double before = dot(own.normal, centre) - own.offset;
            const double along = cross(own.normal, centre);
            const double clearance =
                std::max({before, own.along.min - along, along - own.along.max}) - slack - sweep;
            if (clearance >= m_reach || before < -slack - sweep)
                continue;
            const auto at = static_cast<std::size_t>(std::ptrdiff_t{row} * grid.columns + column);
            grid.cells[at] = std::min(grid.cells[at], static_cast<float>(clearance));
            // The margin covers the rounding of floats.
            const double margin =
                1e-6 * (1 + std::abs(centre.x) + std::abs(centre.y) + 2 * cell + m_reach);
            grid.openSides[at + 1] =
                m_firstLinks[at] == endOfList && !own.moves
                    ? Clearances::OpenSide{static_cast<float>(own.normal.x),
                                           static_cast<float>(own.normal.y),
                                           static_cast<float>(own.offset + margin)}
                    : Clearances::OpenSide();
            m_links.push_back({side, std::exchange(m_firstLinks[at],
                                                   static_cast<std::uint32_t>(m_links.size()))});
        }
    }
}

inline void WallGrid::meet(const Side& side, Vec2 from, Vec2 to, double ticksAgo,
                           Contact& first) const {
    const double after = dot(side.normal, to) - side.offset;
    if (after >= 0)
        return;
    if (side.moves)
        from += sweepOf((*m_solids)[side.entity], from) * ticksAgo;
    const double before = dot(side.normal, from) - side.offset;
    const double skin = skinAt(from);
    // In a sharp corner, resting on one side puts a particle a little way into the other.
    if (before < -3 * skin || before <= after)
        return;
    const double share = std::max(0.0, before) / (before - after);
    const Vec2 place = from + (to - from) * share;
    const double along = cross(side.normal, place);
    if (share >= first.share || along < side.along.min || along > side.along.max)
        return;
    first = {share, place + side.normal * (skin - std::min(0.0, before)), side.normal,
             side.moves ? (*m_solids)[side.entity].velocityAt(place) : Vec2(), side.entity};
}

WallGrid::Contact WallGrid::firstContact(Vec2 from, Vec2 to, double ticksAgo) {
    Contact first;
    const Vec2 cell = (from - m_clearances.origin) * m_clearances.cellsPerUnit;
    if (cell.x >= 0 && cell.x < m_clearances.columns && cell.y >= 0 && cell.y < m_clearances.rows &&
        std::abs(to.x - from.x) + std::abs(to.y - from.y) <= m_reach) {
        const int at = static_cast<int>(cell.y) * m_clearances.columns + static_cast<int>(cell.x);
        for (std::uint32_t link = m_firstLinks[static_cast<std::size_t>(at)]; link != endOfList;
             link = m_links[link].next)
            meet(m_sides[m_links[link].side], from, to, ticksAgo, first);
        return first;
    }
    m_solids->findWallEdges(boundsAround(from, to, longestSweep + 1), m_edges);
    for (const WallEdge& edge : m_edges)
        meet(sideOf(edge), from, to, ticksAgo, first);
    return first;
}

} // namespace dabble
