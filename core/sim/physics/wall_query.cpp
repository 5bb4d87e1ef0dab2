#include "core/sim/physics/wall_query.h"

#include "core/model/math/polygon.h"
#include "core/model/queries/entity_traits.h"

namespace dabble {
namespace {

constexpr double hair = 1e-4;
constexpr int wallCircleSides = 12;

/// The fraction of the line from `from` to `to` at which it enters the wall, if it does.
std::optional<double> shareAt(const Wall& wall, Vec2 from, Vec2 to) {
    const Vec2 along = wall.to - wall.from;
    const double before = cross(along, from - wall.from);
    const double after = cross(along, to - wall.from);
    if (before >= 0 || after < 0 ||
        cross(to - from, wall.from - from) * cross(to - from, wall.to - from) > 0)
        return std::nullopt;
    return before / (before - after);
}

} // namespace

Vec2 Wall::nearestTo(Vec2 point) const {
    const Vec2 along = to - from;
    const double square = dot(along, along);
    return square > 0 ? from + along * std::clamp(dot(point - from, along) / square, 0.0, 1.0)
                      : from;
}

void WallQuery::add(Wall wall) {
    wall.bounds = boundsAround(wall.from, wall.to, 0);
    if (wall.bounds.meets(m_area) && wall.from != wall.to)
        m_walls.push_back(wall);
}

void WallQuery::addLoop(const std::vector<Vec2>& corners, Vec2 velocity, bool oneWay) {
    if (corners.size() < 2)
        return;
    // Early exit: usually no side of the loop is in the area.
    Vec2 last = corners.back();
    if (std::none_of(corners.begin(), corners.end(), [&](Vec2 corner) {
            return boundsAround(std::exchange(last, corner), corner, 0).meets(m_area);
        }))
        return;
    Wall wall{{}, corners[corners.size() - 2], corners.back(), velocity, oneWay};
    for (const Vec2 corner : corners) {
        wall.before = std::exchange(wall.from, std::exchange(wall.to, corner));
        if (!oneWay || wall.normal().y > 0.5)
            add(wall);
    }
}

void WallQuery::addLine(std::vector<Vec2> points, bool closed) {
    if (closed) {
        addLoop(points, {}, false);
        std::reverse(points.begin(), points.end());
    } else if (points.size() > 2) { // There and back again.
        const std::vector<Vec2> back(points.rbegin() + 1, points.rend() - 1);
        points.insert(points.end(), back.begin(), back.end());
    }
    addLoop(points, {}, false);
}

void WallQuery::addSolids(const Cast& cast, const SimState& state, const Solids& solids,
                          std::size_t asker, Kinds kinds) {
    solids.terrain().forEachEdgeIn(m_area, [&](const TerrainEdge& edge) {
        if (!edge.oneWay || kinds == Kinds::Footing)
            add({edge.before, edge.from, edge.to, {}, edge.oneWay});
    });

    // What moves without mass may have moved since the physics last saw it.
    constexpr double leeway = 0.5;
    for (const std::size_t index : solids.collidersIn(m_area.grownBy(leeway))) {
        const Entity& entity = cast.componentsOf(index);
        if ((entity.isDynamic() && kinds == Kinds::Scenery) || entity.roams() ||
            (entity.collider->oneWay && kinds != Kinds::Footing) ||
            cast.hierarchy().rootOf(index) == cast.hierarchy().rootOf(asker) ||
            hasTrait(entity, Trait::Character))
            continue;
        Corners corners = worldOutline(*entity.collider, cast.box(index, state), wallCircleSides);
        if (corners.size() > 2 && signedArea(corners) < 0)
            std::reverse(corners.begin(), corners.end());
        const EntityState& pose = state.entities[index];
        const Vec2 arm = entity.isDynamic() ? Vec2() : m_area.centre() - pose.position;
        addLoop(corners, pose.velocity + Vec2(-arm.y, arm.x) * pose.spin, entity.collider->oneWay);
    }
}

void WallQuery::addFences(const Cast& cast, const SimState& state, std::optional<Vec2> afloat) {
    for (const std::size_t index : cast.fences) {
        const Entity& entity = cast[index];
        const Box box = cast.box(index, state);
        if (entity.boundary)
            addLine(placedIn(box, entity.boundary->points), entity.boundary->closed);
        if (!entity.ripples || !afloat || !box.contains(*afloat))
            continue;
        const auto corners = box.corners();
        addLoop({corners.rbegin(), corners.rend()}, {}, false);
        for (const Shore& shore : entity.ripples->shores) {
            std::vector<Vec2> points = shore.points;
            for (Vec2& point : points)
                point = box.toWorld(point);
            addLine(std::move(points), shore.closed);
        }
    }
}

std::optional<WallHit> WallQuery::firstHit(Vec2 from, Vec2 to) const {
    const Bounds way = boundsAround(from, to, 0);
    const Wall* first = nullptr;
    double least = 2;
    for (const Wall& wall : m_walls) {
        if (!wall.bounds.meets(way))
            continue;
        if (const auto share = shareAt(wall, from, to); share && *share < least) {
            least = *share;
            first = &wall;
        }
    }
    if (!first)
        return std::nullopt;
    // Back along the way, since in a corner a step along the normal could cross another wall.
    const double share = std::max(0.0, least - hair / length(to - from));
    return WallHit{from + (to - from) * share, first->normal(), first->velocity, first->oneWay};
}

Vec2 WallQuery::slide(Vec2 from, Vec2 to, std::optional<WallHit>* met) const {
    for (int bounce = 0; bounce < 3; ++bounce) {
        const auto hit = firstHit(from, to);
        if (!hit)
            return to;
        if (met)
            *met = hit;
        from = hit->point;
        to -= hit->normal * (dot(to - from, hit->normal) - hair);
    }
    return from;
}

Vec2 WallQuery::slideDisc(Vec2 from, Vec2 to, double radius) const {
    const Vec2 slid = slide(from, to);
    Vec2 place = slid;
    for (int pass = 0; pass < 3; ++pass) {
        const Vec2 before = place;
        const Bounds disc = boundsAround(place, place, radius);
        for (const Wall& wall : m_walls) {
            if (!wall.bounds.meets(disc) || !wall.faces(place))
                continue;
            const Vec2 away = place - wall.nearestTo(place);
            if (const double gap = length(away); gap < radius - hair && gap > 0)
                place += away * (radius / gap - 1);
        }
        if (place == before)
            break;
    }
    return place != slid && firstHit(slid, place) ? slid : place;
}

bool WallQuery::isClear(Vec2 from, Vec2 to, double radius) const {
    const Bounds swept = boundsAround(from, to, radius);
    const Wall way{{}, from, to, {}};
    return std::none_of(m_walls.begin(), m_walls.end(), [&](const Wall& wall) {
        if (!wall.bounds.meets(swept) || !(wall.faces(from) || wall.faces(to)))
            return false;
        if (shareAt(wall, from, to))
            return true;
        const auto squareTo = [](const Wall& line, Vec2 point) {
            const Vec2 gap = point - line.nearestTo(point);
            return dot(gap, gap);
        };
        const double least = 0.98 * std::min(radius * radius, squareTo(wall, from));
        return squareTo(wall, to) < least || squareTo(way, wall.from) < least ||
               squareTo(way, wall.to) < least;
    });
}

} // namespace dabble
