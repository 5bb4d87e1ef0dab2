// The C interface's calls on the host's solids and bodies, and on liquids.

#include "core/api/world.h"
#include "core/model/io/json_writer.h"
#include "core/model/math/polygon.h"
#include "core/sim/liquids/liquid_physics.h"
#include "core/sim/liquids/submersion.h"

namespace dabble {
namespace {

static_assert(DABBLE_TILE_ONE_WAY == static_cast<int>(TileCollision::OneWay) &&
              DABBLE_TILE_LOW_DOWN == static_cast<int>(TileCollision::LowDown));

std::string vectorJson(Vec2 vector) {
    return "[" + numberText(vector.x) + "," + numberText(vector.y) + "]";
}

void requireKnownFlags(std::uint32_t flags, std::uint32_t known) {
    if ((flags & ~known) != 0)
        refuseArgument("flags has a bit that means nothing here");
}

dabble_entity addShaped(World& world, const InstanceTemplate& recipe, Vec2 position, Vec2 size,
                        HostCommands::Patches patches) {
    const std::size_t index = world.start(recipe, {}, position, 0);
    patches["transform.size"] = vectorJson(size);
    world.command([=](HostCommands& host) { host.patch(index, patches); });
    return world.handleOf(index);
}

dabble_entity addSolid(World& world, Vec2 position, Vec2 size, std::uint32_t flags,
                       HostCommands::Patches patches) {
    if ((flags & DABBLE_SOLID_ROUND) != 0)
        patches["collider.shape"] = jsonString("circle");
    if ((flags & DABBLE_SOLID_ONE_WAY) != 0)
        patches["collider.one_way"] = "true";
    return addShaped(world, {InstanceTemplate::Kind::Solid}, position, size, std::move(patches));
}

} // namespace
} // namespace dabble

using namespace dabble;

dabble_result dabble_solid_add_box(dabble_world world, double x, double y, double width,
                                   double height, uint32_t flags, dabble_entity* entity) {
    return onWorld(__func__, world, [&](World& own) {
        required(entity, "entity");
        requireKnownFlags(flags, DABBLE_SOLID_ROUND | DABBLE_SOLID_ONE_WAY);
        *entity = addSolid(own, placeArgument(x, y), sizeArgument(width, height), flags, {});
    });
}

dabble_result dabble_solid_add_polygon(dabble_world world, double x, double y, const double* points,
                                       int32_t corners, uint32_t flags, dabble_entity* entity) {
    return onWorld(__func__, world, [&](World& own) {
        required(entity, "entity");
        required(points, "points");
        requireKnownFlags(flags, DABBLE_SOLID_ONE_WAY);
        Corners outline(static_cast<std::size_t>(
            inRange(corners, 3, static_cast<int>(maxPolygonPoints), "corners")));
        Vec2 half;
        for (std::size_t i = 0; i < outline.size(); ++i) {
            outline[i] = placeArgument(points[2 * i], points[2 * i + 1]);
            half = {std::max(half.x, std::abs(outline[i].x)),
                    std::max(half.y, std::abs(outline[i].y))};
        }
        const Vec2 size = sizeArgument(2 * half.x, 2 * half.y);
        if (convexPieces(outline, maxPolygonPoints).empty())
            refuseArgument("the polygon's sides cross, or it has no area");
        std::vector<std::string> shares;
        for (const Vec2 corner : outline)
            shares.push_back(vectorJson({corner.x / size.x, corner.y / size.y}));
        *entity = addSolid(
            own, placeArgument(x, y), size, flags,
            {{"collider.shape", jsonString("polygon")}, {"collider.points", jsonLines(shares, 0)}});
    });
}

dabble_result dabble_tiles_create(dabble_world world, double x, double y, double cell_width,
                                  double cell_height, dabble_tiles* tiles) {
    return onWorld(__func__, world, [&](World& own) {
        required(tiles, "tiles");
        HostOverlay::Tiles made{own.cast().levelName(),
                                placeArgument(x, y),
                                {inRange(cell_width, 0.05, 1e4, "cell_width"),
                                 inRange(cell_height, 0.05, 1e4, "cell_height")},
                                {}};
        if (own.cast().level().layers.size() >= maxLayers)
            throw CallError(DABBLE_LIMIT,
                            Phrase("a level has room for %1 layers").count(maxLayers));
        *tiles = own.editOverlay().tiles.emplace(newHandle(), std::move(made)).first->first;
    });
}

dabble_result dabble_tiles_set(dabble_world world, dabble_tiles tiles, int32_t column, int32_t row,
                               int32_t columns, int32_t rows, const uint8_t* shapes) {
    return onWorld(__func__, world, [&](World& own) {
        constexpr int longestSide = 4096;
        TileGrid grid = itemOf(own.overlay().tiles, tiles, "tiles").grid;
        std::vector<Cell> cells(
            static_cast<std::size_t>(inRange(columns, 1, longestSide, "columns")));
        inRange(rows, 1, longestSide, "rows");
        inRange(column, -maxCellIndex, maxCellIndex - columns, "column");
        inRange(row, -maxCellIndex, maxCellIndex - rows, "row");
        const uint8_t* next = required(shapes, "shapes");
        for (int y = row; y < row + rows; ++y) {
            for (Cell& cell : cells) {
                const int shape = inRange(*next++, 0, DABBLE_TILE_LOW_DOWN, "a shape");
                cell = shape == DABBLE_TILE_NONE ? Cell() : Cell(shape);
            }
            grid.writeRow(column, y, cells);
        }
        own.editOverlay().tiles.at(tiles).grid = std::move(grid);
    });
}

dabble_result dabble_tiles_destroy(dabble_world world, dabble_tiles tiles) {
    return onWorld(__func__, world, [&](World& own) {
        itemOf(own.overlay().tiles, tiles, "tiles");
        own.editOverlay().tiles.erase(tiles);
    });
}

dabble_result dabble_body_add(dabble_world world, const char* like, double x, double y,
                              double width, double height, uint32_t flags, dabble_entity* entity) {
    return onWorld(__func__, world, [&](World& own) {
        required(entity, "entity");
        requireKnownFlags(flags, DABBLE_BODY_PLAYER | DABBLE_BODY_PUSHES);
        *entity = addShaped(own, {InstanceTemplate::Kind::Body, like ? like : "", flags},
                            placeArgument(x, y), sizeArgument(width, height), {});
        own.move({.entity = own.indexOf(*entity)});
    });
}

dabble_result dabble_body_swim(dabble_world world, dabble_entity entity, double vx, double vy,
                               double direction_x, double direction_y, int32_t boost,
                               double seconds, dabble_swim* swim) {
    return onWorld(__func__, world, [&](World& own) {
        constexpr double longestFrame = 0.25;
        const std::size_t index = own.indexOf(entity);
        required(swim, "swim");
        if (!own.cast().componentsOf(index).isDynamic())
            refuseArgument("only an entity with mass can swim or float");
        const HostCommands::Stroke stroke{
            velocityArgument(vx, vy),
            {inRange(direction_x, -1e9, 1e9, "direction_x"),
             inRange(direction_y, -1e9, 1e9, "direction_y")},
            boost != 0,
            std::min(inRange(seconds, 0.0, 1e9, "seconds"), longestFrame)};
        own.command([=](HostCommands& host) { host.swim(index, stroke); });
        const Game& game = own.game();
        const Swimmer& swimmer =
            game.state().levelState.host.driven.at(game.cast().idOf(index)).swimmer;
        const bool atSurface =
            swimmer.swimming && immersionOf(game.cast(), game.state(), index).breaksSurface;
        *swim = {swimmer.velocity.x,       swimmer.velocity.y, swimmer.rotation,
                 swimmer.swimming ? 1 : 0, atSurface ? 1 : 0,  swimmer.mirrored ? 1 : 0};
    });
}

dabble_result dabble_liquid_at(dabble_world world, double x, double y, dabble_liquid* liquid) {
    return onWorld(__func__, world, [&](World& own) {
        required(liquid, "liquid");
        const Game& game = own.game();
        const auto sample = liquidAt(game.cast(), game.state(), placeArgument(x, y));
        *liquid = sample ? dabble_liquid{sample->surface - y, sample->surface, sample->flow.x,
                                         sample->flow.y, own.handleOf(sample->liquid)}
                         : dabble_liquid{};
    });
}
