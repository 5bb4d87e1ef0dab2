#include "editor/formats/maps/ldtk/ldtk_import.h"

#include "core/model/io/file_names.h"
#include "core/model/schema/schema.h"
#include "core/render/scene/tiles/auto_tiler.h"
#include "editor/document/maps/tile_stacker.h"
#include "editor/formats/image/readers/image_import.h"
#include "editor/formats/image/sprite_import.h"
#include "editor/formats/maps/ldtk/ldtk_definitions.h"
#include "editor/formats/maps/ldtk/ldtk_rules.h"
#include "editor/formats/maps/ldtk/ldtk_tile_fit.h"
#include "editor/formats/maps/map_limits.h"
#include "editor/formats/maps/map_names.h"
#include "editor/formats/maps/tiled/tiled_properties.h"

#include <QFile>
#include <nlohmann/json.hpp>

namespace dabble {
namespace {

constexpr int ldtkPixelLimit = 1'000'000;

Vec2 pairOf(const MapNode& node) {
    const std::vector<MapNode> items = node.items();
    if (items.size() != 2 ||
        std::max(std::abs(items[0].number()), std::abs(items[1].number())) > ldtkPixelLimit)
        node.refuse(translate("formats", "expected [x, y], each within a million of 0"));
    return {items[0].number(), items[1].number()};
}

/// Before LDtk 1.0, the four numbers were a list.
Frame areaOfTile(const MapNode& tile) {
    std::vector<MapNode> parts = tile["srcRect"].items();
    if (parts.size() != 4)
        parts = {tile["x"], tile["y"], tile["w"], tile["h"]};
    return {.x = parts[0].whole(0, maxImageSide),
            .y = parts[1].whole(0, maxImageSide),
            .width = parts[2].whole(1, maxImageSide),
            .height = parts[3].whole(1, maxImageSide)};
}

/// The part of a level's background that shows, and what that is scaled to.
struct LdtkBackdrop {
    QRect crop;
    QSize size;
};

LdtkBackdrop backdropOf(const MapNode& place) {
    const std::vector<MapNode> crop = place["cropRect"].items();
    const auto part = [&](std::size_t i) {
        return std::clamp<double>(i < crop.size() ? crop[i].number() : 0, 0, maxImageSide);
    };
    const Vec2 scale = pairOf(place["scale"]);
    const auto side = [](double pixels) {
        return qRound(std::clamp<double>(pixels, 1, maxImageSide));
    };
    return {{qRound(part(0)), qRound(part(1)), side(part(2)), side(part(3))},
            {side(part(2) * scale.x), side(part(3) * scale.y)}};
}

/// Limits the backgrounds' total size, since a few bytes of JSON can ask for a huge image. The LDtk
/// project's file has these keys even if the rest of a level is in another file.
void requireRoomForBackdrops(const std::vector<std::pair<std::string, MapNode>>& levels) {
    constexpr double mostPixels = 1 << 30;
    double pixels = 0;
    for (const auto& [name, level] : levels) {
        if (!level["bgRelPath"] || !level["__bgPos"])
            continue;
        const QSize size = backdropOf(level["__bgPos"]).size;
        pixels += 1.0 * size.width() * size.height();
        if (pixels > mostPixels)
            level["__bgPos"].refuse(
                translate("formats", "the levels' backgrounds may have %1 pixels in all")
                    .arg(mostPixels));
    }
}

class LdtkLevel {
public:
    LdtkLevel(MapAssets& assets, LdtkDefinitions& definitions)
        : m_assets(assets), m_definitions(definitions) {}

    /// The number of tiles, not counting IntGrid values.
    std::size_t tileCount() const { return m_tiles; }

    Level read(const MapNode& source, const std::string& name, const Level& base) {
        checkLdtkLevelLimits(source);
        std::set<std::string> keys;
        for (const MapNode& layer : source["layerInstances"].items())
            for (const MapNode& entity : layer["entityInstances"].items())
                keys.insert(entity["iid"].text());
        m_entityIds.emplace(base, keys);
        m_level.map = MapArea{.size = Vec2(source["pxWid"].whole(1, ldtkPixelLimit),
                                           source["pxHei"].whole(1, ldtkPixelLimit))};
        m_level.background = source["__bgColor"].color(m_level.background);
        for (const char* key : {"iid", "worldX", "worldY", "worldDepth"})
            setPropertyFromJson(m_level.properties, key, source[key]);
        addFields(source, {}, m_level.properties);
        if (source["bgRelPath"] && source["__bgPos"])
            addBackground(source, name);

        std::vector<MapNode> layers = source["layerInstances"].items();
        std::reverse(layers.begin(), layers.end()); // LDtk lists them from the front.
        for (const MapNode& layer : layers)
            addLayer(layer);
        for (const Dressed& dressed : m_dressed)
            addRules(source, dressed);
        for (Shared<Entity>& entity : m_level.entities)
            for (CustomProperty& property : entity.edit().properties)
                if (property.entity && m_ids.contains(*property.entity))
                    property.entity = m_ids.at(*property.entity);
        return std::move(m_level);
    }

private:
    /// A layer whose tiles came from rules.
    struct Dressed {
        std::size_t index;
        MapNode source;
        std::vector<LooseTile> tiles;
    };

    /// Lets the rules draw the layer, if they give just the tiles that are in the file.
    void addRules(const MapNode& level, const Dressed& dressed) {
        const MapNode definition = m_definitions.find("layers", dressed.source["layerDefUid"]);
        const auto layerOf = [&](const MapNode& uid) {
            const auto found = uid ? m_sourceNames.find(uid.number()) : m_sourceNames.end();
            return found == m_sourceNames.end() ? std::string() : found->second;
        };
        Layer layer = *m_level.layers[dressed.index];
        layer.rules = readLdtkAutoLayer(level, dressed.source, definition);
        layer.rules->source = layerOf(
            definition[definition["type"].text() == "AutoLayer" ? "autoSourceLayerDefUid" : "uid"]);
        layer.rules->blockedBy = layerOf(definition["autoTilesKilledByOtherLayerUid"]);
        const Layer* values = m_level.findLayer(layer.rules->source);
        const Tileset* owner = values ? m_assets.project().tilesetOf(*values, Cell(0)) : nullptr;
        if (!owner || !owner->findRuleSet(layer.rules->ruleSet))
            return m_assets.note(
                translate("formats",
                          "layer \"%1\": the tiles of its rules come in, but not the rules")
                    .arg(layer.name));

        // The rules are tried as the file has them, since they may have been changed in the
        // project.
        constexpr double mostCells = 1 << 24;
        const auto isSame = [](const RuleTile& a, const LooseTile& b) {
            return a.x == b.x && a.y == b.y && a.cell == b.cell() &&
                   a.opacity == std::lround(b.opacity * 255);
        };
        layer.rules->runs =
            m_level.map->size.x * m_level.map->size.y / (layer.cellSize.x * layer.cellSize.y) <=
                mostCells &&
            std::ranges::equal(ruleTilesOf(m_assets.asDefined(), m_level, layer), dressed.tiles,
                               isSame);
        if (layer.rules->runs) {
            layer.grid = {};
            layer.looseTiles.clear();
        } else {
            m_assets.note(translate("formats",
                                    "layer \"%1\": where its rules give other tiles than the file "
                                    "has, it keeps the file's, and the rules are off")
                              .arg(layer.name));
        }
        m_level.layers[dressed.index] = std::move(layer);
    }

    /// An image layer is drawn at 1:1, so the crop and the scale are applied to its pixels.
    void addBackground(const MapNode& source, const std::string& name) {
        const MapNode place = source["__bgPos"];
        const LdtkBackdrop backdrop = backdropOf(place);
        QImage image;
        try {
            image = readStillImage(m_definitions.pathOf(source["bgRelPath"])).sheet;
        } catch (const Error& error) {
            m_assets.note(translate("formats", "a background is left out: %1").arg(error.what()));
            return;
        }
        image = image.copy(backdrop.crop).scaled(backdrop.size);
        const bool repeats = source["bgPos"].text() == "Repeat";
        const Vec2 spare = m_level.map->size - Vec2(image.width(), image.height());
        const Vec2 corner = repeats ? Vec2(std::round(spare.x * source["bgPivotX"].number(0.5)),
                                           std::round(spare.y * source["bgPivotY"].number(0.5)))
                                    : pairOf(place["topLeftPx"]);
        m_level.layers.emplace_back(
            Layer{.name = m_layerNames.take("background"),
                  .kind = LayerKind::Image,
                  .offset = m_assets.toWorld(corner),
                  .sprite = m_assets.addBackground(name + "_background", image),
                  .repeatX = repeats,
                  .repeatY = repeats,
                  .mapLayer = "background"});
    }

    void addLayer(const MapNode& source) {
        const MapNode definition = m_definitions.find("layers", source["layerDefUid"]);
        const int side = source["__gridSize"].whole(1, maxImageSide);
        Layer layer{.name = m_layerNames.take(source["__identifier"].text("layer")),
                    .visible = source["visible"].flag(true),
                    .opacity = source["__opacity"].number(1),
                    .offset = m_assets.toWorld(
                        {source["__pxTotalOffsetX"].number(), source["__pxTotalOffsetY"].number()}),
                    .parallax = {1 - definition["parallaxFactorX"].number(),
                                 1 - definition["parallaxFactorY"].number()},
                    .cellSize = Vec2(side, side),
                    .mapLayer = m_layerKeys.take(numberText(source["layerDefUid"].number()))};
        m_sourceNames[source["layerDefUid"].number()] = layer.name;
        if (layer.parallax != Vec2(1, 1))
            m_level.parallaxOrigin = m_assets.toWorld(m_level.map->size / 2);
        const std::string type = source["__type"].text();
        if (const bool scales = layer.parallax.x != 1 && definition["parallaxScaling"].flag();
            scales && type != "Entities")
            layer.parallaxScale = std::clamp(layer.parallax.x, 0.01, 16.0);
        else if (scales)
            m_assets.note(translate("formats", "layer \"%1\": its parallax scaling is left out")
                              .arg(layer.name));
        if (type == "Entities") {
            layer.kind = LayerKind::Entities;
            const Vec2 offset = std::exchange(layer.offset, {});
            for (const MapNode& entity : source["entityInstances"].items())
                addEntity(entity, layer, offset);
        } else if (type == "IntGrid" && !source["__tilesetDefUid"]) {
            fillValues(source, layer);
        } else {
            if (type == "IntGrid") {
                Layer values = layer;
                values.name = m_layerNames.take(layer.name + "_values");
                values.mapLayer += " values";
                values.visible = false;
                fillValues(source, values);
                m_sourceNames[source["layerDefUid"].number()] = values.name;
                m_level.layers.emplace_back(std::move(values));
            }
            const Vec2 pivot = type == "Tiles" ? Vec2(definition["tilePivotX"].number(),
                                                      definition["tilePivotY"].number())
                                               : Vec2();
            std::vector<LooseTile> tiles = fillTiles(source, pivot, layer);
            if (type != "Tiles" && !layer.tilesets.empty() &&
                !definition["autoRuleGroups"].items().empty())
                m_dressed.push_back({m_level.layers.size(), source, std::move(tiles)});
        }
        m_level.layers.emplace_back(std::move(layer));
    }

    void fillValues(const MapNode& source, Layer& layer) {
        layer.tilesets = {m_definitions.values(source["layerDefUid"])};
        const int width = source["__cWid"].whole(1, maxCellIndex);
        if (!source["intGridCsv"] && source["intGrid"]) { // As LDtk wrote it before 0.8.
            const int last = static_cast<int>(
                std::min<double>(INT_MAX, 1.0 * width * source["__cHei"].number() - 1));
            for (const MapNode& cell : source["intGrid"].items()) {
                const int at = cell["coordId"].whole(0, last);
                layer.grid.set(at % width, at / width, Cell(cell["v"].whole(0, maxTileId - 1) + 1));
            }
            return;
        }
        const std::vector<MapNode> values = source["intGridCsv"].items();
        if (std::ssize(values) != std::int64_t{width} * source["__cHei"].whole(1, maxCellIndex))
            source["intGridCsv"].refuse(
                translate("formats", "expected one value for each cell, but found %1")
                    .count(values.size()));
        int at = 0;
        for (const MapNode& value : values) {
            if (const int id = value.whole(0, maxTileId))
                layer.grid.set(at % width, at / width, Cell(id));
            ++at;
        }
    }

    /// `pivot` is the point of a tile that lies on the same point of its cell.
    std::vector<LooseTile> fillTiles(const MapNode& source, Vec2 pivot, Layer& layer) {
        const MapAssets::MapTileset* imported =
            source["__tilesetDefUid"] ? m_definitions.tileset(source["__tilesetDefUid"]) : nullptr;
        if (!imported)
            return {};
        layer.tilesets = {imported->name};
        const Tileset& tileset = imported->defined;
        const double larger = tileset.tileSize.x - layer.cellSize.x;
        TileStacker stacker(layer);
        std::vector<LooseTile> tiles;
        for (const MapNode& tile :
             source[source["__type"].text() == "Tiles" ? "gridTiles" : "autoLayerTiles"].items()) {
            const Vec2 at =
                pairOf(tile["px"]) -
                Vec2(std::clamp(pivot.x, 0.0, 1.0), std::clamp(pivot.y, 0.0, 1.0)) * larger;
            const int flips = tile["f"].whole(0, 3, 0);
            tiles.push_back({.x = qRound(at.x),
                             .y = qRound(at.y + larger),
                             .tile = idOf(tileset, tile["src"]),
                             .flipX = (flips & 1) != 0,
                             .flipY = (flips & 2) != 0,
                             .opacity = std::clamp(tile["a"].number(1), 0.0, 1.0)});
            stacker.add(tiles.back(), tileset.tileSize);
        }
        m_tiles += tiles.size();
        return tiles;
    }

    static int idOf(const Tileset& tileset, const MapNode& corner) {
        const Vec2 index = (pairOf(corner) - Vec2(tileset.margin, tileset.margin)) /
                           (tileset.tileSize.x + tileset.spacing);
        if (std::min(index.x, index.y) < 0 || std::max(index.x, index.y) >= tileIdsPerRow)
            corner.refuse(translate("formats", "this is outside the tileset"));
        return static_cast<int>(index.y) * tileIdsPerRow + static_cast<int>(index.x);
    }

    void addEntity(const MapNode& source, const Layer& layer, Vec2 offset) {
        const std::string type = source["__identifier"].text("entity");
        // Old files leave some of an entity to its definition.
        const MapNode definition = m_definitions.entity(source["defUid"]);
        const auto side = [&](const char* key) {
            return std::max(1.0, source[key].number(definition[key].number()));
        };
        const Vec2 size(side("width"), side("height"));
        const Vec2 pivot = source["__pivot"]
                               ? pairOf(source["__pivot"])
                               : Vec2(definition["pivotX"].number(), definition["pivotY"].number());
        const Vec2 centre =
            pairOf(source["px"]) + Vec2((0.5 - pivot.x) * size.x, (0.5 - pivot.y) * size.y);
        Entity entity{.transform = {.position = offset + m_assets.toWorld(centre),
                                    .size = m_assets.toWorld({size.x, -size.y})},
                      .layer = layer.name,
                      .properties = {{.name = "class", .text = type}}};
        m_entityIds->assign(entity, source["iid"].text(), asEntityId(type));
        m_ids[source["iid"].text()] = entity.id;
        setPropertyFromJson(entity.properties, "iid", source["iid"]);
        setPropertyFromJson(entity.properties, "tags", source["__tags"]);
        addFields(source, {offset, layer.cellSize.x}, entity.properties);
        if (source["__tile"])
            entity.sprite = pictureFor(source["__tile"], definition, size, pivot);
        m_level.entities.emplace_back(std::move(entity));
    }

    std::optional<Appearance> pictureFor(const MapNode& tile, const MapNode& definition, Vec2 size,
                                         Vec2 pivot) {
        const MapAssets::MapTileset* imported = m_definitions.tileset(tile["tilesetUid"]);
        const Tileset* tileset = imported ? &imported->defined : nullptr;
        const std::string mode = definition["tileRenderMode"].text();
        auto [area, drawn] = fitLdtkTile(mode, areaOfTile(tile), size, pivot);
        if (const std::vector<MapNode> borders = definition["nineSliceBorders"].items();
            mode == "NineSlice" && borders.size() == 4) {
            const auto border = [&](std::size_t clockwiseFromTop) {
                return borders[clockwiseFromTop].whole(0, maxImageSide);
            };
            area.boxes = {{.name = "middle",
                           .position = Vec2(border(3), border(0)),
                           .size = Vec2(std::max(1, area.width - border(3) - border(1)),
                                        std::max(1, area.height - border(0) - border(2)))}};
        }
        const std::optional<int> frame =
            tileset ? m_assets.addFrame(tileset->sprite, area) : std::nullopt;
        if (!frame)
            return std::nullopt;
        const std::string sequence = "frame_" + std::to_string(*frame);
        m_assets.addSequence(tileset->sprite, {.name = sequence, .steps = {{.frame = *frame}}});
        const Vec2 spare = size - drawn;
        return Appearance{
            .name = tileset->sprite,
            .sequence = sequence,
            .fit = mode == "Repeat"      ? Fit::Tile
                   : mode == "NineSlice" ? Fit::NineSlice
                                         : Fit::Stretch,
            .scale = {std::min(drawn.x / size.x, 100.0), std::min(drawn.y / size.y, 100.0)},
            .offset =
                m_assets.toWorld({(pivot.x - 0.5) * spare.x, (pivot.y - 0.5) * spare.y}) + Vec2(),
            .opacity = std::clamp(definition["tileOpacity"].number(1), 0.0, 1.0)};
    }

    /// The grid in which a field's points are given.
    struct PointGrid {
        Vec2 offset;
        double side = 1;
    };

    void addFields(const MapNode& owner, const PointGrid& grid,
                   CustomProperties& properties) const {
        for (const MapNode& field : owner["fieldInstances"].items()) {
            std::string type = field["__type"].text();
            if (type.starts_with("Array<"))
                type = type.substr(6, type.size() - 7);
            addField(field["__identifier"].text(), type, field["__value"], grid, properties);
        }
    }

    void addField(const std::string& name, const std::string& type, const MapNode& value,
                  const PointGrid& grid, CustomProperties& properties) const {
        if (!value)
            return;
        if (value.json().is_array()) {
            int index = 0;
            for (const MapNode& item : value.items())
                addField(joinPath(name, std::to_string(index++)), type, item, grid, properties);
        } else if (type == "Float") {
            setProperty(properties, {.name = name, .number = value.number()});
        } else if (type == "Color") {
            setProperty(properties, {.name = name, .color = value.color({})});
        } else if (type == "FilePath") {
            setProperty(properties, {.name = name, .file = value.text()});
        } else if (type == "EntityRef") {
            setProperty(properties, {.name = name, .entity = value["entityIid"].text()});
        } else if (const auto* imported =
                       type == "Tile" ? m_definitions.tileset(value["tilesetUid"]) : nullptr) {
            setPropertyFromJson(properties, name, value);
            const Tileset& tileset = imported->defined;
            const Frame area = areaOfTile(value);
            const auto index = [&](int pixel) {
                return std::clamp((pixel - tileset.margin) /
                                      (static_cast<int>(tileset.tileSize.x) + tileset.spacing),
                                  0, tileIdsPerRow - 1);
            };
            setProperty(properties, {.name = name + ".tileset", .text = imported->name});
            setProperty(properties, {.name = name + ".tile",
                                     .whole = index(area.y) * tileIdsPerRow + index(area.x)});
        } else if (type == "Point") {
            const Vec2 centre =
                Vec2(value["cx"].number() + 0.5, value["cy"].number() + 0.5) * grid.side;
            setProperty(properties,
                        {.name = name, .point = grid.offset + m_assets.toWorld(centre)});
        } else {
            setPropertyFromJson(properties, name, value);
        }
    }

    MapAssets& m_assets;
    LdtkDefinitions& m_definitions;
    Level m_level;
    NamePool m_layerNames;
    NamePool m_layerKeys;
    std::optional<ObjectIds> m_entityIds;
    std::map<std::string, std::string> m_ids; ///< By iid.
    std::size_t m_tiles = 0;
    std::vector<Dressed> m_dressed;
    std::map<double, std::string>
        m_sourceNames; ///< The layer that holds the cells of each definition.
};

/// The places of a world's levels. In a linear layout, they lie end to end.
void addWorldPlaces(const MapNode& world, const std::string& name,
                    std::vector<WorldPlace>& places) {
    const std::string layout = world["worldLayout"].text("LinearHorizontal");
    const auto pixels = [](const MapNode& value) {
        return std::round(std::clamp(value.number(), -1e9, 1e9));
    };
    Vec2 next;
    for (const MapNode& level : world["levels"].items()) {
        const bool isLinear = layout.starts_with("Linear");
        places.push_back(
            {.name = name,
             .depth = level["worldDepth"].whole(-1000, 1000, 0),
             .position = isLinear ? next : Vec2(pixels(level["worldX"]), pixels(level["worldY"]))});
        next += layout == "LinearVertical" ? Vec2(0, pixels(level["pxHei"]))
                                           : Vec2(pixels(level["pxWid"]), 0);
    }
}

} // namespace

std::vector<MapLevel> ldtkLevels(MapAssets& assets, const QString& path) {
    const MapNode root = MapNode::load(path);
    if (!root["defs"])
        root.refuse(translate("formats", "this is not an LDtk project"));
    std::vector<MapNode> worlds = root["worlds"].items();
    worlds.push_back(root);
    std::vector<std::pair<std::string, MapNode>> sources;
    std::vector<WorldPlace> places;
    for (const MapNode& world : worlds)
        addWorldPlaces(
            world, assetNameFor(path) + (worlds.size() > 2 ? " " + world["identifier"].text() : ""),
            places);
    NamePool pool;
    for (const MapNode& world : worlds)
        for (const MapNode& level : world["levels"].items())
            sources.emplace_back(pool.take(safeAssetName(level["identifier"].text())), level);

    requireRoomForBackdrops(sources);
    const auto definitions = std::make_shared<LdtkDefinitions>(assets, root["defs"]);
    for (const MapNode& tileset : root["defs"]["tilesets"].items())
        if (tileset["relPath"] && !QFile::exists(tileset["relPath"].path()))
            assets.note(translate("formats", "the atlas %1 is missing")
                            .arg(tileset["relPath"].path().toStdString()));
    std::vector<MapLevel> levels;
    NamePool items;
    for (const auto& entry : sources) {
        const auto read = [&assets, definitions, entry,
                           place = places[levels.size()]](const Level& base) {
            const auto& [name, source] = entry;
            const MapNode file = source["externalRelPath"];
            LdtkLevel reader(assets, *definitions);
            Level level = reader.read(file ? MapNode::load(file.path()) : source, name, base);
            level.world = place;
            return MapLevel::Content{std::move(level), reader.tileCount()};
        };
        levels.push_back({items.take(entry.second["iid"].text(entry.first)), entry.first, read});
    }
    return levels;
}

} // namespace dabble
