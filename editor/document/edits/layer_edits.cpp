#include "editor/document/edits/layer_edits.h"

#include "editor/document/edits/asset_edits.h"
#include "editor/document/edits/renames.h"
#include "editor/document/names.h"

#include <set>

namespace dabble {
namespace {

auto activeLayerIn(Draft& draft) {
    std::vector<Shared<Layer>>& layers = draft.level().layers;
    return std::find_if(layers.begin(), layers.end(), [&](const Shared<Layer>& layer) {
        return layer->name == draft.selection.layer;
    });
}

std::string freeLayerName(const Level& level, const std::string& wanted) {
    return uniqueName(wanted, [&](const std::string& name) { return level.findLayer(name); });
}

void eraseTilesFrom(Shared<Layer>& layer, const std::string& tileset, const std::set<int>& ids) {
    const Layer before = *layer;
    const auto slot = std::find(before.tilesets.begin(), before.tilesets.end(), tileset) -
                      before.tilesets.begin();
    if (slot == std::ssize(before.tilesets))
        return;
    const auto goes = [&](Cell cell) {
        return cell.tileset() == slot && ids.contains(cell.tile());
    };
    Layer& after = layer.edit();
    before.grid.forEach([&](int x, int y, Cell cell) {
        if (goes(cell))
            after.grid.set(x, y, {});
    });
    std::erase_if(after.looseTiles, [&](const LooseTile& tile) { return goes(tile.cell()); });
}

} // namespace

Layer& addLayer(Draft& draft, LayerKind kind) {
    std::vector<Shared<Layer>>& layers = draft.level().layers;
    const auto active = activeLayerIn(draft);
    Layer layer;
    layer.kind = kind;
    layer.name = freeLayerName(draft.level(), choicesOf(kind)[static_cast<std::size_t>(kind)]);
    const double unit = std::round(draft.project.settings.pixelsPerUnit);
    layer.cellSize = active == layers.end() ? Vec2(unit, unit) : (*active)->cellSize;
    draft.selection = {.level = draft.selection.level, .layer = layer.name};
    return layers.insert(active == layers.end() ? active : active + 1, std::move(layer))->edit();
}

void removeLayer(Draft& draft) {
    const auto active = activeLayerIn(draft);
    Level& level = draft.level();
    if (active == level.layers.end())
        return;
    level.layers.erase(active);
    std::erase_if(level.entities, [&](const Shared<Entity>& entity) {
        return entity->layer == draft.selection.layer;
    });
}

void renameLayer(Draft& draft, const std::string& wanted) {
    Level& level = draft.level();
    Layer* layer = level.editLayer(draft.selection.layer);
    if (!layer || wanted.empty() || wanted == layer->name)
        return;
    layer->name = freeLayerName(level, wanted);
    for (Shared<Entity>& entity : level.entities)
        if (entity->layer == draft.selection.layer)
            entity.edit().layer = layer->name;
    const std::string old = std::exchange(draft.selection.layer, layer->name);
    renameLayerUses(draft.project, draft.selection.level, old, draft.selection.layer);
}

void shiftLayer(Draft& draft, bool forwards) {
    const auto active = activeLayerIn(draft);
    std::vector<Shared<Layer>>& layers = draft.level().layers;
    if (active != layers.end() && active != (forwards ? layers.end() - 1 : layers.begin()))
        std::iter_swap(active, active + (forwards ? 1 : -1));
}

bool isPickable(const Level& level, const Entity& entity) {
    const Layer* layer = level.findLayer(entity.layer);
    return !layer || (layer->visible && !layer->locked);
}

void addTileset(Draft& draft, const std::string& sprite) {
    const std::vector<Frame>& frames = draft.project.sprites.at(sprite)->frames;
    const double unit = std::round(draft.project.settings.pixelsPerUnit);
    addAsset(draft, Refers::Tileset, sprite);
    Tileset& tileset = draft.project.tilesets.at(draft.selection.asset->name).edit();
    tileset.sprite = sprite;
    tileset.tileSize =
        frames.size() > 1 ? Vec2(frames[0].width, frames[0].height) : Vec2(unit, unit);
}

void addCollection(Draft& draft) {
    const double unit = std::round(draft.project.settings.pixelsPerUnit);
    addAsset(draft, Refers::Tileset, "collection");
    draft.project.tilesets.at(draft.selection.asset->name).edit().tileSize = {unit, unit};
}

void addToCollection(Draft& draft, const std::string& collection, const std::string& sprite,
                     std::optional<int> frame) {
    std::vector<Tile>& tiles = draft.project.tilesets.at(collection).edit().tiles;
    int id = 0;
    for (const Tile& tile : tiles)
        id = std::max(id, tile.id + 1);
    const int end =
        frame ? *frame + 1 : static_cast<int>(draft.project.sprites.at(sprite)->frames.size());
    for (int number = frame.value_or(0); number < end && id <= maxTileId; ++number)
        tiles.push_back({.id = id++, .sprite = sprite, .frame = number});
}

void removeFromCollection(Draft& draft, const std::string& collection,
                          const std::vector<int>& ids) {
    const std::set<int> removed(ids.begin(), ids.end());
    std::vector<Tile>& tiles = draft.project.tilesets.at(collection).edit().tiles;
    std::erase_if(tiles, [&](const Tile& tile) { return removed.contains(tile.id); });
    for (Tile& tile : tiles)
        std::erase_if(tile.animation,
                      [&](const TileStep& step) { return removed.contains(step.tile); });
    for (auto& entry : draft.project.levels)
        for (Shared<Layer>& layer : entry.second.edit().layers)
            eraseTilesFrom(layer, collection, removed);
}

Tile& editTile(Tileset& tileset, int id) {
    std::vector<Tile>& tiles = tileset.tiles;
    if (const Tile* found = tileset.find(id))
        return tiles[static_cast<std::size_t>(found - tiles.data())];
    const auto after =
        std::find_if(tiles.begin(), tiles.end(), [id](const Tile& t) { return t.id > id; });
    return *tiles.insert(after, Tile{.id = id});
}

} // namespace dabble
