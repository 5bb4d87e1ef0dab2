#include "core/sim/physics/tile_outline.h"

#include <numeric>
#include <set>

namespace dabble {
namespace {

using OutlineSides = std::vector<ShapeWindow::Side>;

/// Counter-clockwise, in half cells from the cell's centre. A corner may repeat.
std::array<OutlinePoint, 4> cornersOf(ShapeWindow::Shape shape) {
    const auto [left, right] = heightsOf(shape.collision);
    std::array<OutlinePoint, 4> corners = {{{-1, -1}, {1, -1}, {1, right - 1}, {-1, left - 1}}};
    for (OutlinePoint& corner : corners) {
        if (shape.flips.diagonal) // The picture's y points down.
            corner = {-corner.y, -corner.x};
        corner = {shape.flips.horizontal ? -corner.x : corner.x,
                  shape.flips.vertical ? -corner.y : corner.y};
    }
    if ((shape.flips.horizontal != shape.flips.vertical) != shape.flips.diagonal)
        std::reverse(corners.begin(), corners.end());
    return corners;
}

std::int64_t crossOf(OutlinePoint a, OutlinePoint b) {
    return std::int64_t{a.x} * b.y - std::int64_t{a.y} * b.x;
}

std::int64_t dotOf(OutlinePoint a, OutlinePoint b) {
    return std::int64_t{a.x} * b.x + std::int64_t{a.y} * b.y;
}

bool runAlike(OutlinePoint a, OutlinePoint b) {
    return crossOf(a, b) == 0 && dotOf(a, b) > 0;
}

double leftTurn(OutlinePoint a, OutlinePoint b) {
    return portable::atan2(static_cast<double>(crossOf(a, b)), static_cast<double>(dotOf(a, b)));
}

/// Cuts sides that lie on one line at each other's ends, so that any two coincide or do not
/// overlap.
OutlineSides cutAtEnds(const OutlineSides& sides) {
    using LinePoint = std::tuple<OutlinePoint, std::int64_t, OutlinePoint>;
    const auto onLineOf = [](const ShapeWindow::Side& side, OutlinePoint point) {
        const OutlinePoint way = std::max(side.from, side.to) - std::min(side.from, side.to);
        const int common = std::gcd(way.x, way.y);
        const OutlinePoint unit{way.x / common, way.y / common};
        return LinePoint(unit, crossOf(unit, point), point);
    };
    std::set<LinePoint> ends;
    for (const ShapeWindow::Side& side : sides)
        ends.insert({onLineOf(side, side.from), onLineOf(side, side.to)});
    OutlineSides pieces;
    for (const ShapeWindow::Side& side : sides)
        for (auto end = ends.find(onLineOf(side, side.from)); std::get<2>(*end) != side.to;) {
            const OutlinePoint from = std::get<2>(*end);
            std::advance(end, side.from < side.to ? 1 : -1);
            pieces.push_back({from, std::get<2>(*end), side.row, side.column});
        }
    return pieces;
}

/// Sorts the sides, and drops each pair that lies back to back.
OutlineSides withoutSharedSides(OutlineSides all) {
    std::sort(all.begin(), all.end());
    const auto alike = [&](OutlinePoint from, OutlinePoint to) {
        return std::equal_range(all.begin(), all.end(), ShapeWindow::Side{from, to},
                                [](const auto& a, const auto& b) {
                                    return std::tie(a.from, a.to) < std::tie(b.from, b.to);
                                });
    };
    OutlineSides sides;
    for (auto side = all.begin(); side != all.end();) {
        const auto end = alike(side->from, side->to).second;
        const auto opposed = alike(side->to, side->from);
        sides.insert(sides.end(), side + std::min(end - side, opposed.second - opposed.first), end);
        side = end;
    }
    return sides;
}

/// For each side, the one that follows it. As many sides leave a corner as reach it. Where shapes
/// touch only there, the sharpest turn to the left stays on the same shape. Where they may overlap,
/// a side goes straight on if it can.
std::vector<std::size_t> successorsOf(const OutlineSides& sides, bool mayOverlap) {
    const std::size_t none = sides.size();
    std::vector<std::size_t> next(sides.size(), none);
    std::vector<bool> taken(sides.size());
    const auto follow = [&](std::size_t i, bool straight) {
        const OutlinePoint step = sides[i].step();
        auto other = static_cast<std::size_t>(
            std::partition_point(sides.begin(), sides.end(),
                                 [&](const auto& side) { return side.from < sides[i].to; }) -
            sides.begin());
        for (; other < none && sides[other].from == sides[i].to; ++other)
            if (!taken[other] && (!straight || runAlike(step, sides[other].step())) &&
                (next[i] == none ||
                 leftTurn(step, sides[other].step()) > leftTurn(step, sides[next[i]].step())))
                next[i] = other;
        if (next[i] != none)
            taken[next[i]] = true;
    };
    for (std::size_t i = 0; mayOverlap && i < none; ++i)
        follow(i, true);
    for (std::size_t i = 0; i < none; ++i)
        if (next[i] == none)
            follow(i, false);
    return next;
}

} // namespace

ShapeWindow::ShapeWindow(OutlinePoint half, int margin) : m_half(half), m_margin(margin) {
    m_shapes.resize(indexOf(-margin, TileGrid::chunkSide + margin));
}

std::size_t ShapeWindow::indexOf(int x, int y) const {
    const int index = (y + m_margin) * (TileGrid::chunkSide + 2 * m_margin) + x + m_margin;
    return static_cast<std::size_t>(index);
}

void ShapeWindow::put(int x, int y, Shape shape) {
    if (collisionAt(x, y) != TileCollision::Solid)
        m_shapes[indexOf(x, y)] = shape;
}

TileCollision ShapeWindow::collisionAt(int x, int y) const {
    const bool inside =
        std::min(x, y) >= -m_margin && std::max(x, y) < TileGrid::chunkSide + m_margin;
    return inside ? m_shapes[indexOf(x, y)].collision : TileCollision::None;
}

void ShapeWindow::addPolygon(int x, int y, std::vector<OutlinePoint> corners, bool oneWay) {
    std::int64_t area = 0;
    for (std::size_t i = 0; i < corners.size(); ++i)
        area += crossOf(corners[i], corners[(i + 1) % corners.size()]);
    if (area < 0)
        std::reverse(corners.begin(), corners.end());
    for (std::size_t i = 0; area != 0 && i < corners.size(); ++i) {
        const Side side{corners[i], corners[(i + 1) % corners.size()], y, x};
        const OutlinePoint step = side.step();
        if (!oneWay && side.from != side.to)
            m_polygonSides.push_back(side);
        else if (oneWay && side.inChunk() && -2 * step.x > std::abs(step.y))
            m_polygonPlatforms.push_back(
                {side.from - step, side.from, side.to, side.to + step, step, true});
    }
}

void ShapeWindow::addSides(int x, int y, std::vector<Side>& sides) const {
    const Shape shape = m_shapes[indexOf(x, y)];
    if (shape.collision == TileCollision::None || shape.collision == TileCollision::OneWay)
        return;
    const auto scaled = [this](OutlinePoint halves) {
        return OutlinePoint{halves.x * m_half.x, halves.y * m_half.y};
    };
    const OutlinePoint centre{2 * x + 1, -2 * y - 1};
    const std::array corners = cornersOf(shape);
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const OutlinePoint end = centre + corners[(i + 1) % corners.size()];
        OutlinePoint at = centre + corners[i];
        // Vertical and horizontal sides are half a cell long, so that any two coincide or do not
        // overlap.
        OutlinePoint step = end - at;
        if (step.x == 0 || step.y == 0)
            step = {std::clamp(step.x, -1, 1), std::clamp(step.y, -1, 1)};
        // Most shared sides are between two solid cells, and need not be sorted to be found.
        if (shape.collision == TileCollision::Solid &&
            collisionAt(x + step.y, y + step.x) == TileCollision::Solid)
            continue;
        for (; at != end; at = at + step)
            sides.push_back({scaled(at), scaled(at + step), y, x});
    }
}

void ShapeWindow::addPlatforms(std::vector<OutlineLink>& links) const {
    for (int y = 0; y < TileGrid::chunkSide; ++y) {
        const auto at = [&](int halves) {
            return OutlinePoint{halves * m_half.x, -2 * y * m_half.y};
        };
        for (int x = 0; x < TileGrid::chunkSide; ++x) {
            const int first = x;
            while (x < TileGrid::chunkSide && collisionAt(x, y) == TileCollision::OneWay)
                ++x;
            if (x > first)
                links.push_back(
                    {at(2 * x + 1), at(2 * x), at(2 * first), at(2 * first - 1), {-1, 0}, true});
        }
    }
    links.insert(links.end(), m_polygonPlatforms.begin(), m_polygonPlatforms.end());
}

std::vector<OutlineLink> ShapeWindow::trace() const {
    const bool hasPolygons = !m_polygonSides.empty();
    std::vector<Side> all = m_polygonSides;
    for (int y = -m_margin; y < TileGrid::chunkSide + m_margin; ++y)
        for (int x = -m_margin; x < TileGrid::chunkSide + m_margin; ++x)
            addSides(x, y, all);
    const std::vector<Side> sides =
        withoutSharedSides(hasPolygons ? cutAtEnds(all) : std::move(all));
    const std::vector<std::size_t> next = successorsOf(sides, hasPolygons);
    std::vector<std::size_t> previous(sides.size());
    for (std::size_t i = 0; i < sides.size(); ++i)
        previous[next[i]] = i;

    std::vector<OutlineLink> links;
    for (std::size_t i = 0; i < sides.size(); ++i) {
        const auto isInLine = [&](std::size_t other) {
            return sides[other].inChunk() && runAlike(sides[other].step(), sides[i].step());
        };
        if (!sides[i].inChunk() || isInLine(previous[i]))
            continue;
        std::size_t last = i;
        while (isInLine(next[last]))
            last = next[last];
        links.push_back({sides[previous[i]].from, sides[i].from, sides[last].to,
                         sides[next[last]].to, sides[i].step()});
    }
    addPlatforms(links);
    return links;
}

} // namespace dabble
