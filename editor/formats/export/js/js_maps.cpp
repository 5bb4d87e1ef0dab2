#include "editor/formats/export/js/js_maps.h"

#include "core/model/schema/problem.h"
#include "editor/formats/export/js/js_sprites.h"
#include "editor/formats/export/js/js_text.h"

#include <climits>

namespace dabble {

namespace {

constexpr std::int64_t mostCellsInPlane = 1 << 24;

/// The properties that say what a tile looks like. None if it has no picture and no colour.
std::vector<std::string> tileLook(const Project& project, const Tileset& tileset, int id) {
    const Tile* tile = tileset.find(id);
    const bool hasOwn = tile != nullptr && !tile->sprite.empty();
    const std::string& name = hasOwn ? tile->sprite : tileset.sprite;
    const Sprite* sprite = findAsset(project.sprites, name);
    Frame area{.width = 0};
    if (sprite && hasOwn && tile->frame < std::ssize(sprite->frames)) {
        area = sprite->frames[static_cast<std::size_t>(tile->frame)];
        area.pivot.reset();
    } else if (sprite && !hasOwn) {
        area = tileset.areaOf(id);
        area.width = std::min(area.width, sprite->image->width() - area.x);
        area.height = std::min(area.height, sprite->image->height() - area.y);
    }
    if (area.width > 0 && area.height > 0)
        return {"sprite:" + jsString(name), "frame:" + jsFrame(area)};
    if (tile && tile->color.a > 0)
        return {"color:" + jsColor(tile->color)};
    return {};
}

std::string tileText(const Project& project, const Tileset& tileset, Cell cell) {
    std::vector<std::string> properties = tileLook(project, tileset, cell.tile());
    if (const std::uint32_t flips = cell.bits() >> 29; flips != 0)
        properties.push_back("flips:" + jsNumber(flips));
    if (tileset.offset != Vec2())
        properties.push_back("offset:" + jsNumbers({tileset.offset.x, tileset.offset.y}));
    const Tile* tile = tileset.find(cell.tile());
    if (tile && tile->collision != TileCollision::None)
        properties.push_back(
            "collision:" +
            jsString(choicesOf(tile->collision)[static_cast<std::size_t>(tile->collision)]));
    if (tile && !tile->animation.empty()) {
        std::vector<std::string> steps;
        steps.reserve(tile->animation.size());
        for (const TileStep& step : tile->animation)
            steps.push_back(jsList({jsObject(tileLook(project, tileset, step.tile)),
                                    jsNumber(std::round(step.duration * 1000))}));
        properties.push_back("steps:" + jsList(steps));
    }
    return jsObject(properties);
}

/// Numbers the distinct tiles of all levels from 1.
class JsTileTable {
public:
    explicit JsTileTable(const Project& project) : m_project(project) {}

    int numberOf(const Layer& layer, Cell cell) {
        const Tileset* tileset = cell ? m_project.tilesetOf(layer, cell) : nullptr;
        if (!tileset)
            return 0;
        const Cell plain(cell.tile(), 0, cell.flips());
        const auto [entry, isNew] =
            m_numbers.try_emplace({tileset, plain.bits()}, static_cast<int>(m_entries.size()));
        if (isNew)
            m_entries.push_back({Refers::Tileset,
                                 layer.tilesets[static_cast<std::size_t>(cell.tileset())],
                                 "," + tileText(m_project, *tileset, cell)});
        return entry->second;
    }

    const std::vector<JsPiece>& entries() const { return m_entries; }

private:
    const Project& m_project;
    std::map<std::pair<const Tileset*, std::uint32_t>, int> m_numbers;
    std::vector<JsPiece> m_entries = {{.text = "tiles:[null"}};
};

CellRect boundsOfTiles(const TileGrid& grid) {
    CellRect bounds{INT_MAX, INT_MAX, INT_MIN, INT_MIN};
    grid.forEach([&](int x, int y, Cell /*cell*/) {
        bounds = {std::min(bounds.left, x), std::min(bounds.top, y), std::max(bounds.right, x + 1),
                  std::max(bounds.bottom, y + 1)};
    });
    return bounds.isEmpty() ? CellRect{0, 0, 1, 1} : bounds;
}

/// The start of a layer's object, with the properties that all kinds of layer share.
std::string layerHead(const Layer& layer, double pixelsPerUnit) {
    std::string text = "{name:" + jsString(layer.name);
    if (!layer.visible)
        text += ",hidden:1";
    if (layer.opacity != 1)
        text += ",opacity:" + jsNumber(layer.opacity);
    if (layer.parallax != Vec2(1, 1))
        text += ",parallax:" + jsNumbers({layer.parallax.x, layer.parallax.y});
    if (layer.offset != Vec2())
        text += ",offset:" + jsNumbers({std::round(layer.offset.x * pixelsPerUnit),
                                        std::round(-layer.offset.y * pixelsPerUnit)});
    if (layer.kind == LayerKind::Tiles)
        return text + (layer.collides ? "" : ",scenery:1");
    if (layer.repeatX || layer.repeatY)
        text += ",repeat:" + jsNumbers({layer.repeatX ? 1.0 : 0.0, layer.repeatY ? 1.0 : 0.0});
    return text + ",sprite:" + jsString(layer.sprite);
}

bool showsAnything(const Layer& layer) {
    return layer.kind == LayerKind::Image
               ? !layer.sprite.empty()
               : layer.kind == LayerKind::Tiles &&
                     (!layer.grid.chunks().empty() || !layer.looseTiles.empty());
}

struct NumberedLayer {
    const std::string* level;
    const Layer* layer;
    CellRect bounds{};
    Plane cells{};
    Plane loose{};
};

NumberedLayer numberedLayer(const std::string& level, const Layer& layer, JsTileTable& table) {
    NumberedLayer made{&level, &layer, boundsOfTiles(layer.grid)};
    const CellRect& bounds = made.bounds;
    const int width = bounds.right - bounds.left;
    const int height = bounds.bottom - bounds.top;
    if (std::int64_t{width} * height > mostCellsInPlane)
        throw Error(
            "levels/" + level + ".json", layer.name,
            translate("formats", "its tiles span %1 by %2 cells, which is too many for JavaScript")
                .arg(width)
                .arg(height));
    made.cells = {width, 2 * width};
    made.cells.values.resize(static_cast<std::size_t>(std::int64_t{width} * height));
    layer.grid.forEach([&](int x, int y, Cell cell) {
        const int at = (y - bounds.top) * width + x - bounds.left;
        made.cells.values[static_cast<std::size_t>(at)] = table.numberOf(layer, cell);
    });
    for (const LooseTile& tile : layer.looseTiles)
        made.loose.values.push_back(table.numberOf(layer, tile.cell()));
    return made;
}

void addJsCells(JsAssets& assets, NumberedLayer& numbered) {
    const Layer& layer = *numbered.layer;
    std::vector<std::string> loose(layer.looseTiles.size());
    for (std::size_t i = 0; i < loose.size(); ++i)
        loose[i] = jsList({jsNumber(layer.looseTiles[i].x), jsNumber(layer.looseTiles[i].y),
                           jsNumber(numbered.loose.values[i])});
    if (!loose.empty())
        assets.more(",loose:" + jsList(loose));
    assets.more(",cell:" + jsNumbers({layer.cellSize.x, layer.cellSize.y}) + ",left:" +
                jsNumber(numbered.bounds.left) + ",top:" + jsNumber(numbered.bounds.top) +
                ",width:" + jsNumber(numbered.cells.width) + ",cells:");
    assets.addPlane(std::move(numbered.cells));
}

} // namespace

void addJsMaps(JsAssets& assets, const Project& project, const JobProgress& progress) {
    JsTileTable table(project);
    std::vector<NumberedLayer> layers;
    for (const auto& [name, level] : project.levels)
        for (const Shared<Layer>& layer : level->layers) {
            progress.report(0, 1);
            if (showsAnything(*layer))
                layers.push_back(numberedLayer(name, *layer, table));
        }
    std::vector<Plane*> planes;
    for (NumberedLayer& layer : layers)
        planes.insert(planes.end(), {&layer.cells, &layer.loose});
    const std::vector<int> ranked = rankValues(planes, 0);

    for (std::size_t i = 0; i < layers.size(); ++i) {
        NumberedLayer& layer = layers[i];
        assets.openGroup("levels");
        if (i == 0 || layers[i - 1].level != layer.level)
            assets.addAsset(Refers::Level, *layer.level, "[");
        assets.more(layerHead(*layer.layer, project.settings.pixelsPerUnit));
        if (layer.layer->kind == LayerKind::Tiles)
            addJsCells(assets, layer);
        assets.more(i + 1 < layers.size() && layers[i + 1].level == layer.level ? "}," : "}]");
    }
    assets.closeGroup();
    assets.hasTiles = ranked.size() > 1;
    if (!assets.hasTiles)
        return;
    for (const int number : ranked)
        assets.properties.push_back(table.entries()[static_cast<std::size_t>(number)]);
    assets.properties.push_back({.text = "],"});
}

} // namespace dabble
