#include "editor/tools/component_handles.h"

#include "core/model/math/polygon.h"
#include "core/model/schema/schema.h"
#include "editor/document/edits/entity_edits.h"

namespace dabble {
namespace {

constexpr double speedStep = 0.05;

/// In points. On a smaller entity, a handle at the centre would leave nothing to grab it by.
constexpr double roomForCentreHandle = 20;
constexpr double mergeReach = 5;

/// An emitter's axes in the world.
struct EmitterFrame {
    Box box;
    double mirror = 1;

    EmitterFrame(Vec2 origin, const Box& entity, bool mirrored, bool turns)
        : box{origin, {}, turns ? entity.rotation : 0}, mirror(turns && mirrored ? -1 : 1) {}

    Vec2 toWorld(Vec2 local) const { return box.toWorld({local.x * mirror, local.y}); }
    Vec2 toLocal(Vec2 world) const {
        const Vec2 local = box.toLocal(world);
        return {local.x * mirror, local.y};
    }
};

Vec2 meanOf(const Range2& ranges) {
    return {ranges.x.at(0.5), ranges.y.at(0.5)};
}

Range between(double a, double b) {
    return {std::min(a, b), std::max(a, b)};
}

using PointsOf = std::function<std::vector<Vec2>&(Entity&)>;

/// Adds a handle on each point, and a small one between neighbours that inserts a point. Dropping a
/// point on its neighbour removes it. `pointsOf` gives the list to change, and `stored` converts a
/// world position to that list's coordinates.
void addPointHandles(std::vector<Handle>& handles, const std::vector<Vec2>& places, bool closed,
                     double reach, const PointsOf& pointsOf,
                     const std::function<Vec2(Vec2)>& stored) {
    const std::size_t count = places.size();
    for (std::size_t i = 1; i < count + (closed ? 1 : 0) && count < maxPolygonPoints; ++i) {
        const std::vector side = {places[i - 1], places[i % count]};
        handles.push_back({Handle::Kind::Insert, (side[0] + side[1]) / 2,
                           [=](Entity& edited, const Pointer& pointer, double snap) {
                               std::vector<Vec2>& points = pointsOf(edited);
                               points.insert(points.begin() + static_cast<std::ptrdiff_t>(i),
                                             stored(snappedTo(pointer.world, snap)));
                           },
                           closed ? side : std::vector<Vec2>()});
    }
    for (std::size_t i = 0; i < count; ++i) {
        std::vector<Vec2> neighbours;
        if (count > (closed ? 3U : 2U) && (closed || i > 0))
            neighbours.push_back(places[(i + count - 1) % count]);
        if (count > (closed ? 3U : 2U) && (closed || i + 1 < count))
            neighbours.push_back(places[(i + 1) % count]);
        handles.push_back({Handle::Kind::Point, places[i],
                           [=](Entity& edited, const Pointer& pointer, double snap) {
                               std::vector<Vec2>& points = pointsOf(edited);
                               points[i] = stored(snappedTo(pointer.world, snap));
                               if (std::any_of(neighbours.begin(), neighbours.end(), [&](Vec2 n) {
                                       return length(n - pointer.world) < reach;
                                   }))
                                   points.erase(points.begin() + static_cast<std::ptrdiff_t>(i));
                           }});
    }
}

/// Adds handles for points that are stored as fractions of the entity's size.
void addPolygonHandles(std::vector<Handle>& handles, const Corners& shares, bool closed,
                       const Box& box, double reach, const PointsOf& pointsOf) {
    addPointHandles(handles, placedIn(box, shares), closed, reach, pointsOf, [box](Vec2 world) {
        const Vec2 local = box.toLocal(world);
        return std::get<Vec2>(limited(snappedTo({local.x / box.size.x, local.y / box.size.y}, 1e-6),
                                      {.min = -100, .max = 100}));
    });
}

/// A velocity handle. The arrow's length is the distance travelled in one second.
Handle arrowHandle(Vec2 from, Vec2 to, decltype(Handle::drag) drag) {
    return {Handle::Kind::Arrow, to, std::move(drag), {from, to}};
}

void addLiquidHandles(std::vector<Handle>& handles, const Liquid& liquid, const Box& box,
                      double reach) {
    if (liquid.shape == LiquidShape::Polygon)
        addPolygonHandles(handles, liquid.points, true, box, reach,
                          [](Entity& e) -> Corners& { return e.liquid->points; });
    if (!liquid.uses("current_path"))
        return;
    Corners path = liquid.currentPath;
    for (Vec2& point : path)
        point = box.toWorld(point);
    const std::size_t first = handles.size();
    addPointHandles(
        handles, path, false, reach, [](Entity& e) -> Corners& { return e.liquid->currentPath; },
        [box](Vec2 world) { return snappedTo(box.toLocal(world), 1e-6); });
    // Each point shows the way that the current comes to it.
    for (std::size_t i = 1; i < path.size() && handles.size() >= first + path.size(); ++i) {
        const bool isBackwards = liquid.currentSpeed < 0;
        Handle& handle = handles[handles.size() - path.size() + (isBackwards ? i - 1 : i)];
        handle.kind = Handle::Kind::Arrow;
        handle.guide = {path[isBackwards ? i : i - 1], handle.position};
    }
}

/// A handle for the size of an emitter's shape, with its outline as the guide.
Handle shapeHandle(const Emitter& emitter, const std::string& path, const EmitterFrame& area) {
    const Vec2 middle = meanOf(emitter.position);
    const bool isLine = emitter.shape == EmitShape::Line;
    const bool isRound = !isLine && emitter.shape != EmitShape::Box;
    const int corners = isRound ? 32 : 4;
    // The handle is at the upper right. A box's corners lie on a circle that is this much larger.
    const double scale = isRound ? 1 : std::sqrt(2.0);
    const Vec2 half(emitter.shapeSize.x / 2, isLine ? 0 : emitter.shapeSize.y / 2);
    std::vector<Vec2> outline;
    for (int i = -1; i < corners; ++i) {
        const Vec2 way = rotated({scale, 0}, pi / 4 + tau * i / corners);
        outline.push_back(area.toWorld(middle + Vec2(way.x * half.x, way.y * half.y)));
    }
    return {Handle::Kind::Point, outline[1],
            [=, height = emitter.shapeSize.y](Entity& edited, const Pointer& pointer, double snap) {
                const Vec2 size = snappedTo(
                    (area.toLocal(pointer.world) - middle) * (2 * std::sqrt(2.0) / scale), snap);
                Slot::of(edited)
                    .find(path + ".shape_size")
                    .set(Vec2(std::abs(size.x), isLine ? height : std::abs(size.y)));
            },
            outline};
}

void addEmitterHandles(std::vector<Handle>& handles, const Emitter& emitter, std::size_t index,
                       const Box& box, bool mirrored, double reach) {
    const std::string path = "emitters." + std::to_string(index);
    const EmitterFrame area(emitter.relative.position ? box.centre : Vec2(), box, mirrored,
                            emitter.relative.positionRotation);
    const auto [x, y] = emitter.position;
    const std::array<Vec2, 4> corners = {
        Vec2(x.min, y.min), {x.max, y.min}, {x.max, y.max}, {x.min, y.max}};
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec2 opposite = corners[(i + 2) % 4];
        const Vec2 corner = area.toWorld(corners[i]);
        handles.push_back(
            {Handle::Kind::Area,
             corner,
             [=](Entity& edited, const Pointer& pointer, double snap) {
                 const Vec2 to = snappedTo(area.toLocal(pointer.world), snap);
                 Slot::of(edited)
                     .find(path + ".position")
                     .set(Range2(between(to.x, opposite.x), between(to.y, opposite.y)));
             },
             {corner, area.toWorld(corners[(i + 1) % 4])}});
    }

    if (emitter.uses("shape_size"))
        handles.push_back(shapeHandle(emitter, path, area));
    if (emitter.uses("points")) {
        const Vec2 middle = meanOf(emitter.position);
        Corners places = emitter.points;
        for (Vec2& place : places)
            place = area.toWorld(middle + place);
        addPointHandles(
            handles, places, false, reach,
            [index](Entity& e) -> Corners& { return e.emitters[index].points; },
            [=](Vec2 world) { return snappedTo(area.toLocal(world) - middle, 1e-6); });
        for (std::size_t i = 1; i < places.size(); ++i)
            handles[handles.size() - places.size() + i].guide = {places[i - 1], places[i]};
    }

    const EmitterFrame motion(area.toWorld(meanOf(emitter.position)), box, mirrored,
                              emitter.relative.velocityRotation);
    const Range2 velocity = emitter.velocity;
    handles.push_back(arrowHandle(
        motion.box.centre, motion.toWorld(meanOf(velocity)),
        [=](Entity& edited, const Pointer& pointer, double) {
            // Shift the velocity's range without changing its spread.
            const Vec2 shift = motion.toLocal(pointer.world) - meanOf(velocity);
            const Vec2 low = snappedTo(Vec2(velocity.x.min, velocity.y.min) + shift, speedStep);
            const Vec2 high = snappedTo(Vec2(velocity.x.max, velocity.y.max) + shift, speedStep);
            Slot::of(edited).find(path + ".velocity").set(Range2({low.x, high.x}, {low.y, high.y}));
        }));
}

} // namespace

void addComponentHandles(std::vector<Handle>& handles, const Entity& entity, const Box& box,
                         bool mirrored, double unitsPerPoint, const ChosenItems& chosen) {
    std::vector<Handle> added;
    const double reach = mergeReach * unitsPerPoint;
    if (!entity.emitters.empty()) {
        const std::size_t index = chosen.in("emitters", entity.emitters.size());
        addEmitterHandles(added, entity.emitters[index], index, box, mirrored, reach);
    }
    // An arrow of no length would hide the marker by which a shaped liquid is grabbed.
    if (entity.liquid && (entity.liquid->isPlain() || entity.liquid->directionOfFlow != Vec2()))
        added.push_back(
            arrowHandle(box.centre, box.centre + entity.liquid->directionOfFlow,
                        [centre = box.centre](Entity& edited, const Pointer& pointer, double) {
                            Slot::of(edited)
                                .find("liquid.direction_of_flow")
                                .set(snappedTo(pointer.world - centre, speedStep));
                        }));
    const bool small = std::max(box.size.x, box.size.y) < 2 * roomForCentreHandle * unitsPerPoint;
    for (Handle& handle : added)
        if (!small || length(handle.position - box.centre) > unitsPerPoint)
            handles.push_back(std::move(handle));
    if (entity.path)
        addPointHandles(
            handles, entity.path->points, false, reach,
            [](Entity& e) -> std::vector<Vec2>& { return e.path->points; },
            [](Vec2 world) { return world; });
    // A collider that follows a frame's box plays as a polygon whose corners are not the entity's.
    if (entity.collider && entity.collider->shape == ColliderShape::Polygon &&
        entity.collider->box.empty())
        addPolygonHandles(handles, entity.collider->points, true, box, reach,
                          [](Entity& e) -> Corners& { return e.collider->points; });
    if (entity.liquid)
        addLiquidHandles(handles, *entity.liquid, box, reach);
    if (entity.boundary)
        addPolygonHandles(handles, entity.boundary->points, entity.boundary->closed, box, reach,
                          [](Entity& e) -> Corners& { return e.boundary->points; });
    for (std::size_t i = 0; entity.ripples && i < entity.ripples->shores.size(); ++i) {
        Shore shore = entity.ripples->shores[i];
        for (Vec2& point : shore.points)
            point = box.toWorld(point);
        addPointHandles(
            handles, shore.points, shore.closed, reach,
            [i](Entity& e) -> Corners& { return e.ripples->shores[i].points; },
            [box](Vec2 world) { return snappedTo(box.toLocal(world), 1e-6); });
    }
}

} // namespace dabble
