#include "editor/document/maps/playable_maps.h"

#include "core/model/assets/prefab.h"
#include "core/model/queries/world.h"
#include "core/sim/physics/terrain.h"
#include "editor/document/content/library.h"
#include "editor/document/content/templates.h"
#include "editor/document/edits/entity_edits.h"
#include "editor/document/edits/layer_edits.h"
#include "editor/document/edits/prefab_edits.h"
#include "editor/document/maps/auto_layer_edits.h"
#include "editor/document/maps/map_types.h"
#include "editor/document/maps/world_edits.h"
#include "editor/document/names.h"
#include "editor/document/text.h"

#include <QRegularExpression>

namespace dabble {
namespace {

bool soundsLike(const std::string& name, const char* words) {
    return qt(name).contains(QRegularExpression(words, QRegularExpression::CaseInsensitiveOption));
}

GroundKind groundOf(const Tile& tile) {
    if (tile.role != TileRole::None)
        return static_cast<GroundKind>(static_cast<int>(GroundKind::OneWay) +
                                       static_cast<int>(tile.role));
    return tile.collision == TileCollision::None     ? GroundKind::Scenery
           : tile.collision == TileCollision::OneWay ? GroundKind::OneWay
                                                     : GroundKind::Solid;
}

GroundKind guessGround(const std::string& value, const std::string& layer) {
    if (soundsLike(value + " " + layer, "\\bbg|back|decor"))
        return GroundKind::Scenery;
    for (const auto& [words, kind] : {std::pair("ladder|vine", GroundKind::Ladder),
                                      {"water|liquid", GroundKind::Liquid},
                                      {"lava|spike|hazard|acid", GroundKind::Hazard},
                                      {"platform|one.?way", GroundKind::OneWay},
                                      {"floor|path", GroundKind::Scenery}})
        if (soundsLike(value, words))
            return kind;
    return GroundKind::Solid;
}

bool fillsLevel(const Level& level, const Layer& layer) {
    return level.map &&
           static_cast<double>(layer.grid.count()) * layer.cellSize.x * layer.cellSize.y >
               0.9 * level.map->size.x * level.map->size.y;
}

void addGrounds(const Project& project, const Level& level, const Layer& layer, bool guesses,
                MapSetup& setup) {
    const auto add = [&](const MapSetup::Ground& ground) {
        if (std::ranges::none_of(setup.grounds, [&](const auto& known) {
                return std::tie(known.name, known.tileset, known.tile) ==
                       std::tie(ground.name, ground.tileset, ground.tile);
            }))
            setup.grounds.push_back(ground);
    };
    const Tileset* tileset = project.tilesetOf(layer, Cell(0));
    if (!tileset || layer.rules)
        return;
    const bool isBlank = guesses && std::ranges::all_of(tileset->tiles, [](const Tile& tile) {
                             return groundOf(tile) == GroundKind::Scenery && tile.shapes.empty();
                         });
    if (!tileset->holdsValues()) {
        const bool isGround =
            isBlank && !fillsLevel(level, layer) &&
            soundsLike(layer.name, "(?<!back|fore)ground|wall|colli|solid|platform|terrain");
        return add({layer.name, layer.solid || isGround ? GroundKind::Solid : GroundKind::Scenery});
    }
    for (const Tile& tile : tileset->tiles) {
        const std::string name = nameOfValue(tile);
        add({name.empty() ? layer.name + " " + std::to_string(tile.id) : name,
             isBlank ? guessGround(name, layer.name) : groundOf(tile), layer.tilesets[0], tile.id});
    }
}

MapSetup::Type proposeType(const Project& project, const std::string& name, bool guesses) {
    using enum MapSetup::Type::Becomes;
    std::string prefab = prefabOfType(project, name);
    for (const auto& entry : project.prefabs)
        if (guesses && prefab.empty() &&
            qt(entry.first).compare(qt(name), Qt::CaseInsensitive) == 0)
            prefab = entry.first;
    if (!prefab.empty())
        return {name, 0, Prefab, prefab};
    return {name, 0,
            guesses && soundsLike(name, "^(player|hero)|^(start|spawn)$") ? Player : Itself};
}

/// The project's prefab of a player. If it has none, it gets a template's.
std::string playerPrefab(Project& project, bool isTopDown) {
    const auto firstIn = [](const Project& from) {
        const auto found = std::ranges::find_if(from.prefabs, [](const auto& entry) {
            return entry.second->parts[0]->player.has_value();
        });
        return found == from.prefabs.end() ? std::string() : found->first;
    };
    if (firstIn(project).empty()) {
        Project model = loadSample(isTopDown ? "top-down" : "platformer");
        const std::string own = firstIn(model);
        const std::string name = uniqueName(
            own, [&](const std::string& taken) { return project.prefabs.contains(taken); });
        Entity& hero = model.prefabs.at(own).edit().parts[0].edit();
        hero.player->respawns = true;
        hero.rules.clear();
        hero.weapons.clear();
        model.prefabs[name] = Prefab{.parts = {hero}};
        takeAsset(project, model, {Refers::Prefab, name});
    }
    return firstIn(project);
}

/// A neighbour's player that is no instance of a prefab, and so can only be copied, with its
/// descendants.
std::vector<Entity> playerOfNoPrefab(const Project& project, const Level& level) {
    for (const auto& [name, other] : project.levels)
        for (const Shared<Entity>& entity : other->entities)
            if (entity->player && entity->prefab.empty() && entity->parent.empty() &&
                shareWorld(level, *other))
                return selectedWithDescendants(*other, {name, {entity->id}});
    return {};
}

void applyGround(Project& project, const MapSetup& setup, const MapSetup::Ground& ground) {
    if (ground.tileset.empty()) {
        for (const std::string& name : setup.levels)
            if (Layer* layer = project.levels.at(name).edit().editLayer(ground.name))
                layer->solid = ground.kind == GroundKind::Solid;
        return;
    }
    Tile& tile = editTile(project.tilesets.at(ground.tileset).edit(), ground.tile);
    if (groundOf(tile) == ground.kind)
        return;
    tile.collision = ground.kind == GroundKind::Solid    ? TileCollision::Solid
                     : ground.kind == GroundKind::OneWay ? TileCollision::OneWay
                                                         : TileCollision::None;
    tile.role = static_cast<TileRole>(
        std::max(0, static_cast<int>(ground.kind) - static_cast<int>(GroundKind::OneWay)));
}

/// The place for a body's feet that is nearest the middle of `area`.
Vec2 freePlaceIn(const Terrain& terrain, const Bounds& area, Vec2 size, bool needsGround) {
    constexpr int mostSteps = 256;
    const Vec2 step(std::max(0.5, std::ceil(area.size().x / mostSteps)),
                    std::max(0.5, std::ceil(area.size().y / mostSteps)));
    const auto isFree = [&](Vec2 feet) {
        const Bounds body{feet + Vec2(-size.x / 2, 0.05), feet + Vec2(size.x / 2, size.y)};
        for (int i = 0; i < 9; ++i)
            if (const int row = i / 3;
                terrain.shapeAt(body.min + Vec2(body.size().x * (i % 3), body.size().y * row) / 2))
                return false;
        return !terrain.findRole(TileRole::Hazard, body.grownBy(0.5), 0);
    };
    const auto hasGround = [&](Vec2 feet) {
        return terrain.shapeAt(feet - Vec2(size.x / 2, 0.05)) &&
               terrain.shapeAt(feet + Vec2(size.x / 2, -0.05));
    };
    std::pair<double, Vec2> best(HUGE_VAL, area.centre());
    for (int row = 0; row * step.y + size.y < area.size().y; ++row)
        for (int column = 1; column * step.x < area.size().x; ++column)
            if (const Vec2 feet = area.min + Vec2(column * step.x, row * step.y);
                length(feet - area.centre()) < best.first && (!needsGround || hasGround(feet)) &&
                isFree(feet))
                best = {length(feet - area.centre()), feet};
    return best.second;
}

} // namespace

MapSetup proposeSetup(const Project& project, std::vector<std::string> levels) {
    MapSetup setup{std::move(levels)};
    const bool guesses = std::ranges::none_of(
        setup.levels, [&](const std::string& name) { return hasPlayer(*project.levels.at(name)); });
    std::map<std::string, std::size_t> counts;
    for (const std::string& name : setup.levels) {
        const Level& level = *project.levels.at(name);
        for (const Shared<Layer>& layer : level.layers) {
            addGrounds(project, level, *layer, guesses, setup);
            const Tileset* tileset = project.tilesetOf(*layer, Cell(0));
            setup.isTopDown = setup.isTopDown || (guesses && tileset && !tileset->holdsValues() &&
                                                  fillsLevel(level, *layer) &&
                                                  !soundsLike(layer->name, "\\bbg|back|sky"));
        }
        for (const Shared<Entity>& entity : level.entities)
            ++counts[mapTypeOf(*entity)];
        setup.isTopDown =
            setup.isTopDown || level.topDown ||
            (guesses && level.source && soundsLike(level.source->file, "top.?down[^/]*$"));
    }
    counts.erase("");
    for (const auto& [name, count] : counts)
        setup.types.emplace_back(proposeType(project, name, guesses)).count = count;
    return setup;
}

void placePlayer(Project& project, const std::string& level) {
    const Level own = *project.levels.at(level);
    if (hasPlayer(own))
        return;
    std::vector<Entity> copies = playerOfNoPrefab(project, own);
    const std::string prefab = copies.empty() ? playerPrefab(project, own.topDown) : "";
    const Transform model =
        copies.empty() ? project.prefabs.at(prefab)->parts[0]->transform
                       : std::ranges::find(copies, std::string(), &Entity::parent)->transform;
    const Bounds area = worldBoundsOf(own.map ? *own.map : areaAround(project, level),
                                      project.settings.pixelsPerUnit);
    const Vec2 place = freePlaceIn(Terrain(Cast(project, level)), area, model.size, !own.topDown) +
                       Vec2(0, model.size.y / 2);
    Draft draft{project, {level}};
    for (Entity& copy : copies)
        moveBy(copy, place - model.position);
    if (copies.empty())
        addInstance(draft, prefab, place, 1 / project.settings.pixelsPerUnit);
    else
        addEntities(draft, std::move(copies), true);
    project = std::move(draft.project);
}

void equipNewNeighbours(Project& project, const Project& before) {
    const Assets<Level> levels = project.levels;
    for (const auto& [name, level] : levels) {
        const Level* old = findAsset(before.levels, name);
        const auto leadsHere = [&own = *level](const auto& other) {
            return shareWorld(own, *other.second) && hasPlayer(*other.second);
        };
        if (!(old && shareWorld(*old, *level)) && std::ranges::any_of(levels, leadsHere))
            placePlayer(project, name);
    }
}

void applySetup(Project& project, const MapSetup& setup) {
    using enum MapSetup::Type::Becomes;
    for (const MapSetup::Ground& ground : setup.grounds)
        applyGround(project, setup, ground);
    for (const MapSetup::Type& type : setup.types)
        if (const std::string prefab =
                type.becomes == Player      ? playerPrefab(project, setup.isTopDown)
                : type.becomes == NewPrefab ? addPrefabOfType(project, type.name)
                : type.becomes == Prefab    ? type.prefab
                                            : "";
            prefab != prefabOfType(project, type.name))
            setMapType(project, type.name, prefab);
    const auto start = std::ranges::find_if(
        setup.levels, [&](const std::string& name) { return hasPlayer(*project.levels.at(name)); });
    if (setup.placesPlayers && !setup.levels.empty() &&
        !hasPlayer(*project.levels.at(project.startLevel())))
        project.settings.startLevel = start == setup.levels.end() ? setup.levels.front() : *start;
    for (const std::string& name : setup.levels) {
        project.levels.at(name).edit().topDown = setup.isTopDown;
        if (!setup.placesPlayers)
            continue;
        placePlayer(project, name);
        Level& level = project.levels.at(name).edit();
        if (!level.map || std::ranges::any_of(level.entities, [](const Shared<Entity>& entity) {
                return entity->camera.has_value();
            }))
            continue;
        const Bounds area = worldBoundsOf(*level.map, project.settings.pixelsPerUnit);
        level.entities.insert(
            level.entities.begin(),
            Entity{.id =
                       uniqueName("camera", [&](const std::string& id) { return level.find(id); }),
                   .transform = {.position = area.centre(), .size = area.size()},
                   .camera = Camera()});
    }
}

} // namespace dabble
