#include "core/model/math/polygon.h"

namespace dabble {
namespace {

/// Positive for a left turn at `b`.
double turnAt(Vec2 a, Vec2 b, Vec2 c) {
    return (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x);
}

Vec2 cornerAt(const Corners& polygon, std::size_t index) {
    return polygon[index % polygon.size()];
}

double turnAfter(const Corners& polygon, std::size_t index) {
    return turnAt(polygon[index], cornerAt(polygon, index + 1), cornerAt(polygon, index + 2));
}

bool sidesCross(const Corners& polygon) {
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        for (std::size_t j = i + 2; j < polygon.size(); ++j) {
            const Vec2 a = polygon[i];
            const Vec2 b = polygon[i + 1];
            const Vec2 c = polygon[j];
            const Vec2 d = cornerAt(polygon, j + 1);
            if (turnAt(a, b, c) * turnAt(a, b, d) < 0 && turnAt(c, d, a) * turnAt(c, d, b) < 0)
                return true;
        }
    }
    return false;
}

bool isConvex(const Corners& polygon) {
    for (std::size_t i = 0; i < polygon.size(); ++i)
        if (turnAfter(polygon, i) <= 0)
            return false;
    return true;
}

/// True if the corner after `index` is an ear: its triangle can be cut off, and holds no other
/// corner.
bool isEarAfter(const Corners& polygon, std::size_t index) {
    const Vec2 a = polygon[index];
    const Vec2 b = cornerAt(polygon, index + 1);
    const Vec2 c = cornerAt(polygon, index + 2);
    const double turn = turnAt(a, b, c);
    return turn == 0 || (turn > 0 && std::none_of(polygon.begin(), polygon.end(), [&](Vec2 p) {
                             return p != a && p != b && p != c && turnAt(a, b, p) >= 0 &&
                                    turnAt(b, c, p) >= 0 && turnAt(c, a, p) >= 0;
                         }));
}

} // namespace

Corners cornersOf(const Collider& collider, Vec2 size) {
    Corners corners = collider.points;
    for (Vec2& corner : corners)
        corner = {corner.x * size.x, corner.y * size.y};
    return corners;
}

Corners placedIn(const Box& box, Corners shares) {
    for (Vec2& point : shares)
        point = box.toWorld({point.x * box.size.x, point.y * box.size.y});
    return shares;
}

Corners worldOutline(const Collider& collider, const Box& box, int circleSides) {
    if (collider.shape == ColliderShape::Polygon)
        return placedIn(box, collider.points);
    if (collider.shape == ColliderShape::Box) {
        const auto corners = box.corners();
        return {corners.begin(), corners.end()};
    }
    Corners points;
    points.reserve(static_cast<std::size_t>(circleSides));
    for (int i = 0; i < circleSides; ++i)
        points.push_back(box.centre +
                         rotated({std::min(box.size.x, box.size.y) / 2, 0}, tau * i / circleSides));
    return points;
}

Bounds boundsOf(const Corners& polygon) {
    Bounds all = emptyBounds;
    for (const Vec2 corner : polygon)
        all = all.joined({corner, corner});
    return all;
}

void findCrossings(const Corners& polygon, double x, std::vector<Range>& found) {
    const std::size_t first = found.size();
    Vec2 from = polygon.back();
    for (const Vec2 to : polygon) {
        if ((from.x <= x) != (to.x <= x)) {
            const Range y(from.y + (to.y - from.y) * (x - from.x) / (to.x - from.x));
            auto place = found.end();
            while (place - found.begin() > static_cast<std::ptrdiff_t>(first) &&
                   place[-1].min > y.min)
                --place;
            found.insert(place, y);
        }
        from = to;
    }
    const std::size_t count = (found.size() - first) / 2;
    for (std::size_t i = 0; i < count; ++i)
        found[first + i] = {found[first + 2 * i].min, found[first + 2 * i + 1].min};
    found.resize(first + count);
}

double signedArea(const Corners& polygon) {
    double twice = 0;
    for (std::size_t i = 2; i < polygon.size(); ++i)
        twice += turnAt(polygon[0], polygon[i - 1], polygon[i]);
    return twice / 2;
}

std::vector<Corners> convexPieces(Corners polygon, std::size_t mostCorners) {
    std::vector<Corners> pieces;
    if (polygon.size() > maxPolygonPoints || sidesCross(polygon))
        return pieces;
    if (signedArea(polygon) < 0)
        std::reverse(polygon.begin(), polygon.end());
    while (polygon.size() >= 3) {
        if (polygon.size() <= mostCorners && isConvex(polygon)) {
            pieces.push_back(std::move(polygon));
            break;
        }
        std::size_t at = 0;
        while (at < polygon.size() && !isEarAfter(polygon, at))
            ++at;
        if (at == polygon.size())
            break;
        if (turnAfter(polygon, at) > 0)
            pieces.push_back({polygon[at], cornerAt(polygon, at + 1), cornerAt(polygon, at + 2)});
        polygon.erase(polygon.begin() + static_cast<std::ptrdiff_t>((at + 1) % polygon.size()));
    }
    return pieces;
}

} // namespace dabble
