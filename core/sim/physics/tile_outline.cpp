#include "core/sim/physics/tile_outline.h"

namespace dabble {

/// Vertical and horizontal sides are half a cell long, so any two either coincide or do not
/// overlap.
struct ShapeWindow::Side {
    HalfPoint from;
    HalfPoint to;
    bool inChunk = false;

    HalfPoint step() const { return to - from; }
    bool operator<(const Side& other) const {
        return from != other.from ? from < other.from : to < other.to;
    }
};

namespace {

/// Counter-clockwise, from the cell's centre. A corner may repeat.
std::array<HalfPoint, 4> cornersOf(ShapeWindow::Shape shape) {
    const auto [left, right] = heightsOf(shape.collision);
    std::array<HalfPoint, 4> corners = {{{-1, -1}, {1, -1}, {1, right - 1}, {-1, left - 1}}};
    for (HalfPoint& corner : corners) {
        if (shape.flips.diagonal) // The picture's y points down.
            corner = {-corner.y, -corner.x};
        corner = {shape.flips.horizontal ? -corner.x : corner.x,
                  shape.flips.vertical ? -corner.y : corner.y};
    }
    if ((shape.flips.horizontal != shape.flips.vertical) != shape.flips.diagonal)
        std::reverse(corners.begin(), corners.end());
    return corners;
}

double leftTurn(HalfPoint a, HalfPoint b) {
    return portable::atan2(a.x * b.y - a.y * b.x, a.x * b.x + a.y * b.y);
}

} // namespace

std::size_t ShapeWindow::indexOf(int x, int y) {
    return static_cast<std::size_t>(y + 1) * side + static_cast<std::size_t>(x + 1);
}

void ShapeWindow::put(int x, int y, Shape shape) {
    if (collisionAt(x, y) != TileCollision::Solid)
        m_shapes[indexOf(x, y)] = shape;
}

TileCollision ShapeWindow::collisionAt(int x, int y) const {
    const bool inside = std::min(x, y) >= -1 && std::max(x, y) <= TileGrid::chunkSide;
    return inside ? m_shapes[indexOf(x, y)].collision : TileCollision::None;
}

void ShapeWindow::addSides(int x, int y, std::vector<Side>& sides) const {
    const Shape shape = m_shapes[indexOf(x, y)];
    if (shape.collision == TileCollision::None || shape.collision == TileCollision::OneWay)
        return;
    const bool inChunk = std::min(x, y) >= 0 && std::max(x, y) < TileGrid::chunkSide;
    const HalfPoint centre{2 * x + 1, -2 * y - 1};
    const std::array corners = cornersOf(shape);
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const HalfPoint end = centre + corners[(i + 1) % corners.size()];
        HalfPoint at = centre + corners[i];
        HalfPoint step = end - at;
        if (step.x == 0 || step.y == 0)
            step = {std::clamp(step.x, -1, 1), std::clamp(step.y, -1, 1)};
        // Most shared sides are between two solid cells, and need not be sorted to be found.
        if (shape.collision == TileCollision::Solid &&
            collisionAt(x + step.y, y + step.x) == TileCollision::Solid)
            continue;
        for (; at != end; at = at + step)
            sides.push_back({at, at + step, inChunk});
    }
}

void ShapeWindow::addPlatforms(std::vector<OutlineLink>& links) const {
    for (int y = 0; y < TileGrid::chunkSide; ++y) {
        for (int x = 0; x < TileGrid::chunkSide; ++x) {
            const int first = x;
            while (x < TileGrid::chunkSide && collisionAt(x, y) == TileCollision::OneWay)
                ++x;
            if (x > first)
                links.push_back({{2 * x + 1, -2 * y},
                                 {2 * x, -2 * y},
                                 {2 * first, -2 * y},
                                 {2 * first - 1, -2 * y},
                                 {-1, 0},
                                 true});
        }
    }
}

std::vector<OutlineLink> ShapeWindow::trace() const {
    std::vector<Side> all;
    for (int y = -1; y <= TileGrid::chunkSide; ++y)
        for (int x = -1; x <= TileGrid::chunkSide; ++x)
            addSides(x, y, all);
    std::sort(all.begin(), all.end());
    std::vector<Side> sides;
    for (const Side& one : all)
        if (!std::binary_search(all.begin(), all.end(), Side{one.to, one.from}))
            sides.push_back(one);

    // As many sides leave a corner as reach it. Where shapes touch only there, the sharpest turn
    // to the left stays on the same shape.
    std::vector<std::size_t> next(sides.size());
    std::vector<std::size_t> previous(sides.size());
    for (std::size_t i = 0; i < sides.size(); ++i) {
        const auto [first, last] =
            std::equal_range(sides.begin(), sides.end(), Side{sides[i].to, {}},
                             [](const Side& a, const Side& b) { return a.from < b.from; });
        const auto best = std::max_element(first, last, [&](const Side& a, const Side& b) {
            return leftTurn(sides[i].step(), a.step()) < leftTurn(sides[i].step(), b.step());
        });
        next[i] = static_cast<std::size_t>(best - sides.begin());
        previous[next[i]] = i;
    }

    std::vector<OutlineLink> links;
    for (std::size_t i = 0; i < sides.size(); ++i) {
        const auto isInLine = [&](std::size_t other) {
            return sides[other].inChunk && sides[other].step() == sides[i].step();
        };
        if (!sides[i].inChunk || isInLine(previous[i]))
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
