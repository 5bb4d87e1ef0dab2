#include "editor/document/maps/liquid_tiles.h"

#include "editor/document/maps/auto_layer_edits.h"
#include "editor/document/names.h"

namespace dabble {
namespace {

/// The custom property that says which tiles a liquid follows.
constexpr const char* followedTilesProperty = "tiles";

/// The names of a layer's liquid tiles, by `Cell::identity`.
using LiquidNames = std::map<std::uint32_t, std::string>;

LiquidNames liquidNamesOf(const Project& project, const Layer& layer) {
    LiquidNames names;
    for (int slot = 0; layer.collides && slot < std::ssize(layer.tilesets); ++slot)
        if (const Tileset* tileset = project.tilesetOf(layer, Cell(0, slot)))
            for (const Tile& tile : tileset->tiles)
                if (tile.role == TileRole::Liquid)
                    names[Cell(tile.id, slot).identity()] =
                        nameOfValue(tile).empty() ? "water" : nameOfValue(tile);
    return names;
}

using LiquidLayers = std::vector<std::pair<Shared<Layer>, LiquidNames>>;

LiquidLayers liquidLayersOf(const Project& project, const Level* level) {
    LiquidLayers layers;
    for (const Shared<Layer>& layer :
         level ? std::span(level->layers) : std::span<const Shared<Layer>>())
        if (LiquidNames names = liquidNamesOf(project, *layer); !names.empty())
            layers.emplace_back(layer, std::move(names));
    return layers;
}

/// Whether `other` has each liquid tile of `one`.
bool hasLiquidOf(const TileGrid& one, const TileGrid& other, const LiquidNames& names) {
    return std::ranges::all_of(one.chunks(), [&](const auto& entry) {
        const auto match = other.chunks().find(entry.first);
        if (match != other.chunks().end() && match->second.get() == entry.second.get())
            return true;
        for (std::size_t i = 0; i < entry.second->cells.size(); ++i)
            if (const Cell cell = entry.second->cells[i];
                names.contains(cell.identity()) &&
                (match == other.chunks().end() || match->second->cells[i] != cell))
                return false;
        return true;
    });
}

bool holdSameLiquid(const LiquidLayers& a, const LiquidLayers& b) {
    return std::ranges::equal(a, b, [](const auto& x, const auto& y) {
        return x.second == y.second && x.first->offset == y.first->offset &&
               x.first->cellSize == y.first->cellSize &&
               hasLiquidOf(x.first->grid, y.first->grid, x.second) &&
               hasLiquidOf(y.first->grid, x.first->grid, x.second);
    });
}

/// The cells of one name, on the grid of the first layer that has any.
struct LiquidPatch {
    const Layer* layer = nullptr;
    TileGrid cells{};

    void shape(Entity& entity, double pixelsPerUnit) const {
        constexpr int most = maxLiquidCells;
        const CellRect all = cells.bounds();
        const int columns = std::min(all.right - all.left, most);
        const int rows = std::min(all.bottom - all.top, most);
        Liquid& liquid = *entity.liquid;
        liquid.shape = LiquidShape::Cells;
        liquid.cells.assign(static_cast<std::size_t>(rows),
                            std::string(static_cast<std::size_t>(columns), '.'));
        cells.forEach([&](int x, int y, Cell) {
            if (x - all.left < columns && y - all.top < rows)
                liquid.cells[static_cast<std::size_t>(y - all.top)]
                            [static_cast<std::size_t>(x - all.left)] = '#';
        });
        const Vec2 cell = layer->cellSize / pixelsPerUnit;
        entity.transform.size = {columns * cell.x, rows * cell.y};
        entity.transform.position = layer->offset + Vec2((all.left + columns / 2.0) * cell.x,
                                                         -(all.top + rows / 2.0) * cell.y);
    }
};

std::optional<std::string> tilesFollowedBy(const Entity& entity) {
    const auto found =
        std::ranges::find(entity.properties, followedTilesProperty, &CustomProperty::name);
    return entity.liquid && found != entity.properties.end() ? found->text : std::nullopt;
}

void reshapeLiquids(Level& level, const LiquidLayers& layers, double pixelsPerUnit) {
    std::map<std::string, LiquidPatch> patches;
    for (const auto& entry : layers)
        entry.first->grid.forEach([&](int x, int y, Cell cell) {
            if (const auto name = entry.second.find(cell.identity()); name != entry.second.end())
                patches.try_emplace(name->second, LiquidPatch{entry.first.get()})
                    .first->second.cells.set(x, y, Cell(0));
        });
    std::erase_if(level.entities, [&](const Shared<Entity>& entity) {
        const auto name = tilesFollowedBy(*entity);
        return name && !patches.contains(*name);
    });
    for (const auto& entry : patches) {
        const std::string& name = entry.first;
        auto own = std::ranges::find_if(level.entities, [&](const Shared<Entity>& entity) {
            return tilesFollowedBy(*entity) == name;
        });
        if (own == level.entities.end())
            own = level.entities.insert(
                own, Entity{.id = uniqueName(isValidId(name) ? name : "water",
                                             [&](const std::string& id) { return level.find(id); }),
                            .liquid = Liquid(),
                            .properties = {{.name = followedTilesProperty, .text = name}}});
        entry.second.shape(own->edit(), pixelsPerUnit);
    }
}

} // namespace

void followLiquidTiles(Project& project, const Project& before) {
    const bool hasSameTiles = project.tilesets == before.tilesets;
    for (auto& [name, level] : project.levels) {
        const Level* old = findAsset(before.levels, name);
        if (hasSameTiles && old == level.get())
            continue;
        if (const LiquidLayers layers = liquidLayersOf(project, level.get());
            !holdSameLiquid(layers, liquidLayersOf(before, old)))
            reshapeLiquids(level.edit(), layers, project.settings.pixelsPerUnit);
    }
}

} // namespace dabble
