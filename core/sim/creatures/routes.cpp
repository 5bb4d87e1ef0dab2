#include "core/sim/creatures/routes.h"

#include <queue>

namespace dabble {
namespace {

/// Search limits. Past these, the search returns the best route so far.
constexpr std::size_t mostWaypoints = 400;
constexpr int mostSightTests = 20'000;

/// Adds waypoints `radius` away from each convex corner, since a shortest route turns only there.
void addWaypoints(std::vector<Vec2>& points, const WallQuery& around, double radius) {
    const Box inner{around.area().centre(), around.area().size() - Vec2(2, 2) * radius};
    for (const Wall& wall : around.walls()) {
        const Vec2 in = wall.from - wall.before;
        const Vec2 out = wall.to - wall.from;
        const double turn =
            wall.before == wall.to ? pi : portable::atan2(cross(in, out), dot(in, out));
        const auto count = static_cast<int>(std::ceil(turn / (pi / 2) - 1e-6));
        for (int i = 0; i < count; ++i) {
            const double half = turn / count / 2;
            const Vec2 point = wall.from + rotated(wall.normal(), -(2 * i + 1) * half) *
                                               (radius / portable::cos(half));
            if (inner.contains(point))
                points.push_back(point);
        }
    }
}

/// A* over the lines of sight between waypoints. A line is only tested once it is the best left.
class RouteSearch {
public:
    RouteSearch(const WallQuery& around, Vec2 from, Vec2 goal, double radius)
        : m_around(around), m_radius(radius), m_points{from, goal} {
        addWaypoints(m_points, around, radius * 1.05);
        if (m_points.size() > mostWaypoints) {
            const auto detour = [&](Vec2 via) { return length(via - from) + length(goal - via); };
            std::stable_sort(m_points.begin() + 2, m_points.end(),
                             [&](Vec2 a, Vec2 b) { return detour(a) < detour(b); });
            m_points.resize(mostWaypoints);
        }
        m_reached.resize(m_points.size());
    }

    Route run() {
        reach(0, {0, 0});
        for (int tests = 0; !m_open.empty() && !m_reached[1] && tests < mostSightTests;) {
            const auto [estimate, from, to] = m_open.top();
            m_open.pop();
            if (m_reached[to])
                continue;
            ++tests;
            if (m_around.isClear(m_points[from], m_points[to], m_radius))
                reach(to, {from, costVia(from, m_points[to])});
        }
        return m_reached[1] ? Route{wayTo(1), true} : Route{nearestMiss(), false};
    }

private:
    struct Arrival {
        std::size_t previous;
        double cost;
    };

    double costVia(std::size_t last, Vec2 end) const {
        return m_reached[last]->cost + length(end - m_points[last]);
    }

    void reach(std::size_t point, Arrival arrival) {
        m_reached[point] = arrival;
        for (std::size_t next = 0; next < m_points.size() && point != 1; ++next)
            if (!m_reached[next])
                m_open.emplace(costVia(point, m_points[next]) +
                                   length(m_points[1] - m_points[next]),
                               point, next);
    }

    std::vector<Vec2> wayTo(std::size_t point) const {
        std::vector<Vec2> way;
        for (; point != 0; point = m_reached[point]->previous)
            way.push_back(m_points[point]);
        std::reverse(way.begin(), way.end());
        return way;
    }

    /// A route to the reachable place beside a wall that is nearest the goal.
    std::vector<Vec2> nearestMiss() const {
        constexpr std::size_t mostTries = 24;
        const Vec2 goal = m_points[1];
        std::vector<Vec2> ends;
        ends.reserve(m_around.walls().size());
        for (const Wall& wall : m_around.walls())
            ends.push_back(wall.nearestTo(goal) + wall.normal() * m_radius);
        std::stable_sort(ends.begin(), ends.end(),
                         [&](Vec2 a, Vec2 b) { return length(a - goal) < length(b - goal); });
        ends.resize(std::min(ends.size(), mostTries));
        for (Vec2 end : ends) {
            end = m_around.slideDisc(end, end, m_radius);
            std::optional<std::size_t> best;
            for (std::size_t last = 0; last < m_points.size(); ++last)
                if (m_reached[last] && (!best || costVia(last, end) < costVia(*best, end)) &&
                    m_around.isClear(m_points[last], end, m_radius))
                    best = last;
            if (best) {
                std::vector<Vec2> way = wayTo(*best);
                way.push_back(end);
                return way;
            }
        }
        return {m_around.slideDisc(m_points[0], goal, m_radius)};
    }

    using Line = std::tuple<double, std::size_t, std::size_t>;

    const WallQuery& m_around;
    double m_radius;
    std::vector<Vec2> m_points; ///< The start, the goal, and the waypoints.
    std::vector<std::optional<Arrival>> m_reached;
    std::priority_queue<Line, std::vector<Line>, std::greater<>> m_open;
};

/// The renderer rounds a quarter of a pixel off centre: see `Projection`.
constexpr Vec2 pixelBias(-0.25, 0.25);

Vec2 pixelOf(Vec2 world, double pixelsPerUnit) {
    const Vec2 pixel = world * pixelsPerUnit - pixelBias;
    return {std::floor(pixel.x + 0.5), std::ceil(pixel.y - 0.5)};
}

} // namespace

Route findRoute(const WallQuery& around, Vec2 from, Vec2 goal, double radius) {
    goal = around.slideDisc(goal, goal, radius);
    if (around.isClear(from, goal, radius))
        return {{goal}, true};
    return RouteSearch(around, from, goal, radius).run();
}

Vec2 pixelMiddle(Vec2 world, double pixelsPerUnit) {
    return (pixelOf(world, pixelsPerUnit) + pixelBias) / pixelsPerUnit;
}

Vec2 alongPixelLine(Vec2 from, Vec2 to, double share, double pixelsPerUnit) {
    const Vec2 first = pixelOf(from, pixelsPerUnit);
    const Vec2 span = pixelOf(to, pixelsPerUnit) - first;
    const double count = std::max({std::abs(span.x), std::abs(span.y), 1.0});
    // Bresenham's error term picks, at each step along the longer axis, the nearest pixel.
    const auto nth = [&](double n) {
        const Vec2 step(std::round(span.x * n / count), std::round(span.y * n / count));
        return (first + step + pixelBias) / pixelsPerUnit;
    };
    const double at = std::clamp(share, 0.0, 1.0) * count;
    const double n = std::min(std::floor(at), count - 1);
    // `from` is off its pixel's centre. That offset fades out before the point leaves the pixel.
    return nth(n) + (nth(n + 1) - nth(n)) * (at - n) + (from - nth(0)) * std::max(0.0, 1 - 2 * at);
}

} // namespace dabble
