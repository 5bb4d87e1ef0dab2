// The C interface's calls on entities and their properties.

#include "core/api/world.h"
#include "core/model/io/json_reader.h"
#include "core/model/queries/keying.h"
#include "core/model/queries/tunable_parameter.h"

namespace dabble {
namespace {

/// A call on one entity, which `call` is given the index of.
template <class Call>
dabble_result onEntity(const char* function, dabble_world world, dabble_entity entity, Call call) {
    return onWorld(function, world, [&](World& own) { call(own, own.indexOf(entity)); });
}

/// Returns `index`, unless a parent places the entity.
std::size_t movable(World& world, std::size_t index) {
    const Cast& cast = world.cast();
    if (cast.carrierOf(index) != index)
        refuseArgument("\"" + cast.idOf(index) + "\" goes where its parent does; move the parent");
    return index;
}

double ownRotationOf(const Game& game, std::size_t index) {
    const double rotation = game.cast().componentsOf(index).transform.rotation;
    return game.state().entities[index].mirrored ? -rotation : rotation;
}

std::size_t particlesOf(const Game& game, std::size_t index) {
    Cast::Indices members = game.cast().hierarchy().descendantsOf(index);
    members.push_back(index);
    std::size_t count = 0;
    const auto& sources = game.effects().sources();
    for (const std::size_t member : members)
        if (const auto source = sources.find(game.cast().idOf(member)); source != sources.end())
            for (const ParticlePool& pool : source->second.pools)
                count += pool.alive();
    return count;
}

/// What a path names: a property of an entity, or else of the level.
struct PropertyTarget {
    std::optional<std::size_t> entity;
    std::string path;

    PropertyTarget(World& world, dabble_entity handle, const char* given)
        : path(required(given, "path")) {
        const std::size_t dot = path.find('.');
        if (handle != 0) {
            entity = world.indexOf(handle);
        } else if (dot != std::string::npos) {
            entity = world.cast().indexOf(path.substr(0, dot));
            path.erase(0, entity ? dot + 1 : 0);
        }
    }

    std::string first() const { return path.substr(0, path.find('.')); }
};

/// Sets a property of `copy`. Returns the path of the whole value that changed, with its JSON.
template <class Record>
std::pair<std::string, std::string> patchOf(Record& copy, const std::string& path,
                                            const char* json) {
    try {
        assignJson(Slot::of(copy), path, required(json, "json"));
    } catch (const Error& error) {
        throw Error("", joinPath(path, error.problem().place), error.problem().cause);
    }
    if (View::of(copy).find(path))
        return {path, json};
    const std::string whole(splitPath(path).first);
    return {whole, jsonAt(View::of(copy), whole)};
}

/// The entity with the pose that it has now, in place of that of its start.
Entity posedEntity(const Game& game, std::size_t index) {
    Entity entity = game.cast()[index];
    entity.transform.position = game.state().entities[index].position;
    entity.transform.rotation = game.state().entities[index].rotation;
    return entity;
}

void setInEntity(World& world, const PropertyTarget& target, const char* json) {
    constexpr std::array fixed = {"", "id", "prefab", "parent", "part", "layer"};
    if (std::count(fixed.begin(), fixed.end(), target.first()) > 0 || target.path == "transform")
        refuseArgument("\"" + target.path + "\" cannot be set while a game runs");
    const std::size_t index = *target.entity;
    Entity copy = posedEntity(world.game(), index);
    const auto patch = patchOf(copy, target.path, json);
    requireValidEntity(copy);
    if (patch.first == positionPath)
        world.command([index = movable(world, index), position = copy.transform.position](
                          HostCommands& host) { host.place(index, position); });
    else
        world.command([=](HostCommands& host) { host.patch(index, {patch}); });
}

void setInLevel(World& world, const PropertyTarget& target, const char* json) {
    Level copy = world.cast().authoredLevel();
    const Property* property = typeOf<Level>().property(target.first());
    if (target.first() == "layers") {
        const View leaf = View::of(copy).find(target.path);
        property = (leaf ? leaf : View::of(copy).find(splitPath(target.path).first)).property;
    }
    if (!property)
        refuseName("entity or property", target.first() == "layers" ? target.path : target.first());
    if (property->hints.hidden || property->hints.required ||
        (target.first() == "layers" && std::count(target.path.begin(), target.path.end(), '.') > 3))
        refuseArgument("\"" + target.path + "\" cannot be set while a game runs");
    auto [path, value] = patchOf(copy, target.path, json);
    const std::string level = world.cast().levelName();
    world.editOverlay().levelPatches[{level, path}] = std::move(value);
}

} // namespace
} // namespace dabble

using namespace dabble;

dabble_result dabble_entity_start(dabble_world world, const char* name, const char* layer, double x,
                                  double y, double lifetime, dabble_entity* entity) {
    return onWorld(__func__, world, [&](World& own) {
        required(entity, "entity");
        *entity =
            own.handleOf(own.start({.source = required(name, "name")}, layer ? layer : "",
                                   placeArgument(x, y), inRange(lifetime, 0.0, 1e9, "lifetime")));
    });
}

dabble_result dabble_entity_find(dabble_world world, dabble_entity within, const char* name,
                                 dabble_entity* entity) {
    return onWorld(__func__, world, [&](World& own) {
        required(entity, "entity");
        const auto owner = within == 0 ? std::nullopt : std::optional(own.indexOf(within));
        const auto found = own.cast().target(owner, required(name, "name"));
        if (!found)
            refuseName(owner ? "part" : "entity", name);
        *entity = own.handleOf(*found);
    });
}

dabble_result dabble_entity_remove(dabble_world world, dabble_entity entity) {
    return onEntity(__func__, world, entity,
                    [](World& own, std::size_t index) { own.remove(index); });
}

dabble_result dabble_entity_move(dabble_world world, dabble_entity entity, double x, double y) {
    return onEntity(__func__, world, entity, [&](World& own, std::size_t index) {
        own.move({.entity = movable(own, index), .position = placeArgument(x, y)});
    });
}

dabble_result dabble_entity_turn(dabble_world world, dabble_entity entity, double angle) {
    return onEntity(__func__, world, entity, [&](World& own, std::size_t index) {
        own.move(
            {.entity = movable(own, index), .turn = wrapAngle(inRange(angle, -1e9, 1e9, "angle"))});
    });
}

dabble_result dabble_entity_place(dabble_world world, dabble_entity entity, double x, double y) {
    return onEntity(__func__, world, entity, [&](World& own, std::size_t index) {
        own.command([index = movable(own, index), position = placeArgument(x, y)](
                        HostCommands& host) { host.place(index, position); });
    });
}

dabble_result dabble_entity_release(dabble_world world, dabble_entity entity, double vx,
                                    double vy) {
    return onEntity(__func__, world, entity, [&](World& own, std::size_t index) {
        own.command([index = movable(own, index), velocity = velocityArgument(vx, vy)](
                        HostCommands& host) { host.release(index, velocity); });
    });
}

dabble_result dabble_entity_flip(dabble_world world, dabble_entity entity, int32_t flipped) {
    return onEntity(__func__, world, entity, [&](World& own, std::size_t index) {
        own.command([index = movable(own, index), flipped](HostCommands& host) {
            host.flip(index, flipped != 0);
        });
    });
}

dabble_result dabble_entity_tint(dabble_world world, dabble_entity entity, uint32_t color) {
    return onEntity(__func__, world, entity, [&](World& own, std::size_t index) {
        own.command([=](HostCommands& host) { host.tint(index, Color(color)); });
    });
}

dabble_result dabble_entity_burst(dabble_world world, dabble_entity entity, int32_t count) {
    return onEntity(__func__, world, entity, [&](World& own, std::size_t index) {
        const auto each = static_cast<std::size_t>(inRange(count, 0, maxParticles, "count"));
        own.command([=](HostCommands& host) {
            host.burst(index, each == 0 ? std::nullopt : std::optional(each));
        });
    });
}

dabble_result dabble_entity_stop(dabble_world world, dabble_entity entity, int32_t stopped) {
    return onEntity(__func__, world, entity, [&](World& own, std::size_t index) {
        own.command([=](HostCommands& host) { host.setStopped(index, stopped != 0); });
    });
}

dabble_result dabble_entity_pose(dabble_world world, dabble_entity entity, dabble_pose* pose) {
    return onEntity(__func__, world, entity, [&](World& own, std::size_t index) {
        const Game& game = own.game();
        const Entity& components = game.cast().componentsOf(index);
        const EntityState& body = game.state().entities[index];
        *required(pose, "pose") = {body.position.x,
                                   body.position.y,
                                   body.velocity.x,
                                   body.velocity.y,
                                   body.rotation - ownRotationOf(game, index),
                                   components.transform.size.x,
                                   components.transform.size.y,
                                   body.mirrored ? 1 : 0,
                                   movesItself(components) || components.followsPath() ? 1 : 0,
                                   body.liquid != noIndex ? 1 : 0,
                                   static_cast<int32_t>(particlesOf(game, index))};
    });
}

dabble_result dabble_get(dabble_world world, dabble_entity entity, const char* path,
                         const char** json) {
    return onWorld(__func__, world, [&](World& own) {
        const PropertyTarget target(own, entity, path);
        *required(json, "json") = own.handOver(
            target.entity ? jsonAt(View::of(posedEntity(own.game(), *target.entity)), target.path)
                          : jsonAt(View::of(own.cast().level()), target.path));
    });
}

dabble_result dabble_set(dabble_world world, dabble_entity entity, const char* path,
                         const char* json) {
    return onWorld(__func__, world, [&](World& own) {
        const PropertyTarget target(own, entity, path);
        (target.entity ? setInEntity : setInLevel)(own, target, json);
    });
}
