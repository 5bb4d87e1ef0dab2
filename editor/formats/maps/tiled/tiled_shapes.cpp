#include "editor/formats/maps/tiled/tiled_shapes.h"

#include "core/model/math/polygon.h"
#include "core/model/queries/tile_box.h"

#include <nlohmann/json.hpp>
#include <set>

namespace dabble {
namespace {

Corners rectangleCorners(Vec2 corner, Vec2 size) {
    return {corner, corner + Vec2(size.x, 0), corner + size, corner + Vec2(0, size.y)};
}

/// An ellipse, or a rectangle with round ends, from its top left.
Corners roundedCorners(Vec2 size, bool isCapsule) {
    constexpr int perQuarter = 4;
    const Vec2 radius = (isCapsule ? Vec2(1, 1) * std::min(size.x, size.y) : size) / 2;
    const Vec2 straight = size / 2 - radius;
    Corners corners;
    for (int quarter = 0; quarter < 4; ++quarter)
        for (int step = 0; step <= perQuarter; ++step) {
            const Vec2 way = rotated({1, 0}, (quarter + 1.0 * step / perQuarter) * pi / 2);
            corners.push_back(size / 2 +
                              Vec2(way.x * radius.x + (quarter % 3 == 0 ? straight.x : -straight.x),
                                   way.y * radius.y + (quarter < 2 ? straight.y : -straight.y)));
        }
    return corners;
}

TileShape shapeOfObject(const MapNode& object) {
    const Vec2 size(object["width"].number(), object["height"].number());
    TileShape shape{.oneWay = object["type"].text(object["class"].text()) == "one_way"};
    for (const MapNode& point : object[object["polygon"] ? "polygon" : "polyline"].items())
        shape.points.emplace_back(point["x"].number(), point["y"].number());
    if (shape.points.empty())
        shape.points = object["ellipse"].flag() || object["capsule"].flag()
                           ? roundedCorners(size, object["capsule"].flag())
                           : rectangleCorners({}, size);
    else if (!object["polygon"] && shape.points.front() != shape.points.back())
        shape.points.clear();
    const auto pixels = [](double at) {
        return std::round(std::clamp<double>(at, -maxImageSide, maxImageSide) * 1000) / 1000 + 0.0;
    };
    for (Vec2& point : shape.points) {
        point = Vec2(object["x"].number(), object["y"].number()) +
                rotated(point, object["rotation"].number() * pi / 180);
        point = {pixels(point.x), pixels(point.y)};
    }
    shape.points.erase(std::unique(shape.points.begin(), shape.points.end()), shape.points.end());
    return shape;
}

/// The collision whose corners the shape has, give or take half a pixel.
std::optional<TileCollision> collisionLike(const TileShape& shape, Vec2 size) {
    const auto hasAll = [](const Corners& one, const Corners& other) {
        return std::ranges::all_of(one, [&](Vec2 a) {
            return std::ranges::any_of(other, [&](Vec2 b) {
                return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y)) <= 0.5;
            });
        });
    };
    for (std::size_t i = 1; i < choicesOf(TileCollision::None).size(); ++i)
        if (const TileShape known = shapeOf(static_cast<TileCollision>(i), size);
            known.oneWay == shape.oneWay && hasAll(known.points, shape.points) &&
            hasAll(shape.points, known.points))
            return static_cast<TileCollision>(i);
    return std::nullopt;
}

} // namespace

bool readTiledShapes(const std::vector<MapNode>& objects, Vec2 size, bool mayFillCell, Tile& tile) {
    for (const MapNode& object : objects)
        if (TileShape shape = shapeOfObject(object);
            shape.points.size() > 2 && signedArea(shape.points) != 0)
            tile.shapes.push_back(std::move(shape));
    const bool isWhole = tile.shapes.size() == objects.size();
    if (const auto collision = mayFillCell && tile.shapes.size() == 1
                                   ? collisionLike(tile.shapes[0], size)
                                   : std::nullopt) {
        tile.collision = *collision;
        tile.shapes.clear();
    }
    return isWhole;
}

nlohmann::json tiledShapesOf(const Tile& tile, Vec2 size) {
    std::vector<TileShape> shapes = tile.shapes;
    if (shapes.empty() && tile.collision != TileCollision::None) {
        shapes = {shapeOf(tile.collision, size)};
        if (tile.collision <= TileCollision::OneWay)
            shapes[0].points = rectangleCorners({}, size);
    }
    nlohmann::json objects;
    for (const TileShape& shape : shapes) {
        nlohmann::json object = {{"id", objects.size() + 1},
                                 {"x", 0},
                                 {"y", 0},
                                 {"visible", true},
                                 {"type", shape.oneWay ? "one_way" : ""}};
        if (const Bounds all = boundsOf(shape.points);
            shape.points == rectangleCorners(all.min, all.size()))
            object.update({{"x", all.min.x},
                           {"y", all.min.y},
                           {"width", all.size().x},
                           {"height", all.size().y}});
        else
            for (const Vec2 corner : shape.points)
                object["polygon"].push_back({{"x", corner.x}, {"y", corner.y}});
        objects.push_back(std::move(object));
    }
    if (objects.empty())
        return {};
    return {{"type", "objectgroup"}, {"opacity", 1}, {"visible", true}, {"objects", objects}};
}

} // namespace dabble
