#include "core/api/host_overlay.h"

#include "core/model/io/json_reader.h"

namespace dabble {

namespace {

constexpr const char* hostTileset = "/tiles";

Level emptied(Level level) {
    level.entities.clear();
    level.timelines.clear();
    std::erase_if(level.layers,
                  [](const Shared<Layer>& layer) { return layer->kind != LayerKind::Entities; });
    level.background = {};
    level.killPlane = level.showsHud = false;
    return level;
}

Tileset everyCollision() {
    Tileset tileset;
    for (int shape = 1; shape < std::ssize(choicesOf(TileCollision())); ++shape)
        tileset.tiles.push_back({.id = shape, .collision = static_cast<TileCollision>(shape)});
    return tileset;
}

} // namespace

Project HostOverlay::over(const Project& base) const {
    Project project = base;
    if (emptyLike) {
        const Level* like =
            findAsset(base.levels, emptyLike->empty() ? base.startLevel() : *emptyLike);
        project.levels[emptyLevel] = emptied(like ? *like : Level());
    }
    for (const auto& [name, recipe] : templates)
        if (auto prefab = recipe.prefabIn(base))
            project.prefabs[name] = std::move(*prefab);
    for (const auto& [place, json] : levelPatches)
        if (project.levels.contains(place.first))
            reassignJson(Slot::of(project.levels[place.first].edit()), place.second, json);
    for (const auto& [handle, given] : tiles) {
        static const Shared<Tileset> shapes = everyCollision();
        project.tilesets[hostTileset] = shapes;
        project.levels[given.level].edit().layers.emplace_back(
            Layer{.name = hostTileset,
                  .visible = false,
                  .offset = given.corner,
                  .cellSize = given.cellSize * project.settings.pixelsPerUnit,
                  .tilesets = {hostTileset},
                  .grid = given.grid});
    }
    return project;
}

} // namespace dabble
