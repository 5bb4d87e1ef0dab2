#include "editor/formats/maps/tiled/tiled_import.h"

#include "core/render/raster/colors.h"
#include "editor/formats/image/sprite_import.h"
#include "editor/formats/maps/map_limits.h"
#include "editor/formats/maps/tiled/tiled_objects.h"
#include "editor/formats/maps/tiled/tiled_properties.h"

namespace dabble {
namespace {

/// Tiled measures an infinite map in squares of this many cells.
constexpr int tiledChunkSide = 16;

TileOrder orderNamed(const std::string& name) {
    const bool up = name.ends_with("up");
    if (name.starts_with("left"))
        return up ? TileOrder::LeftUp : TileOrder::LeftDown;
    return up ? TileOrder::RightUp : TileOrder::RightDown;
}

void addObjectKeys(const MapNode& parent, std::set<std::string>& keys) {
    for (const MapNode& layer : parent["layers"].items()) {
        addObjectKeys(layer, keys);
        for (const MapNode& object : layer["objects"].items())
            keys.insert(tiledIdOf(object));
    }
}

class TiledMap {
public:
    TiledMap(MapAssets& assets, const QString& file)
        : m_assets(assets), m_properties(assets, file), m_tilesets(assets, m_properties) {}

    Level read(const MapNode& map, const Level& base) {
        if (map["type"].text("map") != "map" || !map["orientation"])
            map.refuse(translate("formats", "this is not a Tiled map"));
        if (const std::string orientation = map["orientation"].text(); orientation != "orthogonal")
            map["orientation"].refuse(
                translate("formats", "the map is %1; only orthogonal maps can be imported")
                    .arg(orientation));
        m_cell =
            Vec2(map["tilewidth"].whole(1, maxImageSide), map["tileheight"].whole(1, maxImageSide));
        m_tilesets.setCellSize(m_cell);
        checkTiledMapLimits(map);
        m_infinite = map["infinite"].flag();
        m_order = orderNamed(map["renderorder"].text());
        for (const MapNode& reference : map["tilesets"].items())
            m_gids[readGid(reference["firstgid"])] = &m_tilesets.add(reference);

        m_level.background = map["backgroundcolor"].color(m_level.background);
        m_level.parallaxOrigin =
            m_assets.toWorld({map["parallaxoriginx"].number(), map["parallaxoriginy"].number()});
        m_properties.readWithClass(map, map["class"].text(), m_level.properties, map.file());
        std::set<std::string> keys;
        addObjectKeys(map, keys);
        m_objects.emplace(m_assets, m_properties, m_tilesets, m_gids, ObjectIds(base, keys));
        addLayers(map, {});
        m_objects->resolveReferences(m_level);

        CellRect area = m_infinite ? usedArea() : CellRect();
        if (area.isEmpty())
            area = {0, 0, std::max(1, map["width"].whole(0, maxCellIndex)),
                    std::max(1, map["height"].whole(0, maxCellIndex))};
        m_level.map = MapArea{
            .corner = {area.left * m_cell.x, area.top * m_cell.y},
            .size = {(area.right - area.left) * m_cell.x, (area.bottom - area.top) * m_cell.y}};
        return std::move(m_level);
    }

private:
    /// A layer with what `group` passes on to it, and with no content yet.
    Layer layerIn(const Layer& group, const MapNode& source) {
        const std::string name = source["name"].text();
        Layer layer = group;
        layer.name += (group.name.empty() ? "" : "/") + (name.empty() ? "layer" : name);
        layer.visible = group.visible && source["visible"].flag(true);
        layer.locked = group.locked || source["locked"].flag();
        layer.opacity *= std::clamp(source["opacity"].number(1), 0.0, 1.0);
        if (const MapNode tint = source["tintcolor"]; tint.text().starts_with('#'))
            layer.tint = Color::fromArgb(multiplied(group.tint.argb(), tint.color(white).argb()));
        else if (tint)
            m_assets.note(translate("formats",
                                    "the tint of \"%1\" lacks its #, so it is ignored, as in Tiled")
                              .arg(layer.name));
        layer.offset += m_assets.toWorld({source["offsetx"].number(), source["offsety"].number()});
        if (std::string mode = source["mode"].text("normal"); mode != "normal") {
            std::ranges::replace(mode, '-', '_');
            constexpr auto modes = choicesOf(LayerBlend::Normal);
            if (const auto* found = std::ranges::find(modes, mode); found != modes.end())
                layer.blend = static_cast<LayerBlend>(found - modes.begin());
            else
                m_assets.note(
                    translate("formats", "the blend mode of \"%1\" is left out").arg(layer.name));
        }
        layer.parallax.x *= source["parallaxx"].number(1);
        layer.parallax.y *= source["parallaxy"].number(1);
        m_properties.readWithClass(source, source["class"].text(), layer.properties, source.file());
        return layer;
    }

    void addLayers(const MapNode& parent, const Layer& group) {
        for (const MapNode& source : parent["layers"].items()) {
            Layer layer = layerIn(group, source);
            const std::string type = source["type"].text();
            if (type == "group") {
                m_assets.note(
                    translate("formats",
                              "the group \"%1\" is dissolved; its layers take its settings")
                        .arg(layer.name));
                addLayers(source, layer);
                continue;
            }
            layer.name = m_layerNames.take(layer.name);
            const std::string key = tiledIdOf(source);
            layer.mapLayer = m_layerKeys.take(key.empty() ? "#" + layer.name : key);
            if (type == "tilelayer")
                fillTiles(source, layer);
            else if (type == "imagelayer")
                fillImage(source, layer);
            else if (type == "objectgroup")
                fillObjects(source, layer);
            else
                source["type"].refuse(
                    translate("formats", "there is no kind of layer called \"%1\"").arg(type));
            m_level.layers.emplace_back(std::move(layer));
        }
    }

    void fillTiles(const MapNode& source, Layer& layer) {
        layer.cellSize = m_cell;
        layer.order = m_order;
        if (source["chunks"])
            for (const MapNode& chunk : source["chunks"].items())
                fillBlock(source, chunk, layer);
        else if (!m_infinite)
            fillBlock(source, source, layer);
    }

    void fillBlock(const MapNode& source, const MapNode& block, Layer& layer) {
        const auto [left, top, right, bottom] = areaOfTiledBlock(block);
        const auto width = static_cast<std::size_t>(right - left);

        const MapNode data = block["data"];
        const std::vector<Gid> gids =
            readGids(source, data, width * static_cast<std::size_t>(bottom - top));
        auto gid = gids.begin();
        std::vector<Cell> row(width);
        for (int y = top; y < bottom && width > 0; ++y) {
            for (Cell& cell : row) {
                const TiledTile tile = tileFor(m_gids, *gid++, data);
                cell = tile.tileset
                           ? Cell(tile.id, slotFor(layer, tile.tileset->name, data), tile.flips)
                           : Cell();
            }
            layer.grid.writeRow(left, y, row);
        }
    }

    static int slotFor(Layer& layer, const std::string& tileset, const MapNode& place) {
        const auto slot = std::find(layer.tilesets.begin(), layer.tilesets.end(), tileset) -
                          layer.tilesets.begin();
        if (slot == maxTilesetsPerLayer)
            place.refuse(translate("formats", "a layer may use at most %1 tilesets")
                             .arg(maxTilesetsPerLayer));
        if (slot == std::ssize(layer.tilesets))
            layer.tilesets.push_back(tileset);
        return static_cast<int>(slot);
    }

    void fillImage(const MapNode& source, Layer& layer) {
        layer.kind = LayerKind::Image;
        layer.sprite = addTiledImage(m_assets, source);
        layer.offset += m_assets.toWorld({source["x"].number(), source["y"].number()});
        layer.repeatX = source["repeatx"].flag();
        layer.repeatY = source["repeaty"].flag();
    }

    void fillObjects(const MapNode& source, Layer& layer) {
        layer.kind = LayerKind::Entities;
        // An entity layer's offset would move pictures but not bodies.
        const Vec2 offset = std::exchange(layer.offset, {});
        std::vector<std::pair<double, Shared<Entity>>> entities;
        const bool topDown = source["draworder"].text("topdown") == "topdown";
        for (const MapNode& object : source["objects"].items()) {
            Entity entity = m_objects->read(object, offset);
            entity.layer = layer.name;
            entities.emplace_back(topDown ? object["y"].number() : 0, std::move(entity));
        }
        std::stable_sort(entities.begin(), entities.end(),
                         [](const auto& a, const auto& b) { return a.first < b.first; });
        for (auto& entry : entities)
            m_level.entities.push_back(std::move(entry.second));
    }

    CellRect usedArea() const {
        CellRect area{INT_MAX, INT_MAX, INT_MIN, INT_MIN};
        for (const Shared<Layer>& layer : m_level.layers)
            layer->grid.forEach([&](int x, int y, Cell) {
                x &= -tiledChunkSide;
                y &= -tiledChunkSide;
                area = {std::min(area.left, x), std::min(area.top, y),
                        std::max(area.right, x + tiledChunkSide),
                        std::max(area.bottom, y + tiledChunkSide)};
            });
        return area;
    }

    MapAssets& m_assets;
    TiledProperties m_properties;
    TiledTilesets m_tilesets;
    GidTable m_gids;
    std::optional<TiledObjects> m_objects;
    NamePool m_layerNames;
    NamePool m_layerKeys;
    Level m_level;
    Vec2 m_cell;
    TileOrder m_order = TileOrder::RightDown;
    bool m_infinite = false;
};

} // namespace

std::vector<MapLevel> tiledLevels(MapAssets& assets, const QString& path) {
    const auto read = [&assets, map = MapNode::load(path)](const Level& base) {
        Level level = TiledMap(assets, map.file()).read(map, base);
        const std::size_t tiles = level.tileCount();
        return MapLevel::Content{std::move(level), tiles};
    };
    return {{{}, assetNameFor(path), read}};
}

} // namespace dabble
