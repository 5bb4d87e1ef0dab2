#include "editor/formats/maps/tiled/tiled_export.h"

#include "core/model/queries/tile_box.h"
#include "core/model/schema/schema.h"
#include "core/render/scene/tiles/tile_picture.h"
#include "editor/document/maps/tile_stacker.h"
#include "editor/document/storage/real_paths.h"
#include "editor/document/text.h"
#include "editor/formats/maps/map_names.h"
#include "editor/formats/maps/tiled/tiled_art.h"
#include "editor/formats/maps/tiled/tiled_properties.h"
#include "editor/formats/maps/tiled/tiled_property_tree.h"
#include "editor/formats/maps/tiled/tmx_writer.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace dabble {
namespace {

using Json = nlohmann::json;

std::optional<CustomProperty> takeProperty(CustomProperties& properties, std::string_view name) {
    const CustomProperty* found = propertyNamed(properties, name);
    if (!found)
        return std::nullopt;
    CustomProperty taken = *found;
    std::erase(properties, taken);
    return taken;
}

/// Moves to an object's own keys what an import made properties of.
void takeObjectKeys(const std::string& id, CustomProperties& properties, Json& object) {
    static const QRegularExpression unnamed(R"(^object_\d+$)");
    static const QRegularExpression number(R"(_\d+$)");
    object["name"] = unnamed.match(qt(id)).hasMatch() ? "" : id;
    const CustomProperty* name = propertyNamed(properties, "name");
    const QString wanted = qt(asEntityId(name ? name->text.value_or("") : ""));
    if (const auto own = takeProperty(properties, tiledNameProperty))
        object["name"] = own->text.value_or("");
    else if (!wanted.isEmpty() && (wanted == qt(id) || wanted == qt(id).remove(number)))
        object["name"] = *takeProperty(properties, "name")->text;
    const CustomProperty* type = propertyNamed(properties, "class");
    if (const auto own = takeProperty(properties, tiledClassProperty))
        object["type"] = own->text.value_or("");
    else if (type && type->text)
        object["type"] = *takeProperty(properties, "class")->text;
    if (const auto visible = takeProperty(properties, tiledVisibleProperty))
        object["visible"] = visible->flag.value_or(true);
}

/// Makes the file properties that came from the level's map and its tilesets count from `folder`.
Project withFilesFrom(Project project, const std::string& name, const QString& folder) {
    const auto folderOf = [](const std::string& file) {
        return QFileInfo(qt(file)).absolutePath();
    };
    for (auto& [key, tileset] : project.tilesets) {
        if (tileset->sources.empty())
            continue;
        const QString from = folderOf(tileset->sources.front().file);
        rebaseFiles(tileset.edit().properties, from, folder);
        for (Tile& tile : tileset.edit().tiles)
            rebaseFiles(tile.properties, from, folder);
    }
    Level& level = project.levels.at(name).edit();
    if (!level.source)
        return project;
    const QString from = folderOf(level.source->file);
    rebaseFiles(level.properties, from, folder);
    for (Shared<Layer>& layer : level.layers)
        rebaseFiles(layer.edit().properties, from, folder);
    for (Shared<Entity>& entity : level.entities)
        if (!entity->properties.empty())
            rebaseFiles(entity.edit().properties, from, folder);
    return project;
}

class TiledMapWriter {
public:
    TiledMapWriter(const Project& project, const std::string& level, TiledExport& result)
        : m_project(project), m_level(*project.levels.at(level)), m_art(project, level, result) {
        const auto first = std::find_if(
            m_level.layers.begin(), m_level.layers.end(),
            [](const Shared<Layer>& layer) { return layer->kind == LayerKind::Tiles; });
        m_grid = first == m_level.layers.end() ? Layer() : **first;
        m_infinite = m_level.map && m_level.map->corner != Vec2();
        const Bounds cells = cellsInUse();
        constexpr double mostCells = 1 << 24;
        m_infinite = m_infinite || cells.size().x * cells.size().y > mostCells;
        const auto whole = [](double count) {
            return static_cast<int>(std::clamp<double>(count, -maxCellIndex, maxCellIndex));
        };
        m_area = {whole(cells.min.x), whole(cells.min.y), whole(cells.max.x), whole(cells.max.y)};
        if (!m_infinite)
            m_art.shift = Vec2(-m_area.left * m_grid.cellSize.x, -m_area.top * m_grid.cellSize.y);
        m_columns = m_area.right - m_area.left;
        m_rows = m_area.bottom - m_area.top;
    }

    Json write() {
        for (const Shared<Layer>& layer : m_level.layers) {
            if (layer->kind == LayerKind::Tiles)
                addTiles(*layer);
            else if (layer->kind == LayerKind::Image)
                addImage(*layer);
            else
                addEntities(*layer);
        }
        addEntities({});

        std::string order = choicesOf(TileOrder::RightDown)[static_cast<std::size_t>(m_grid.order)];
        std::replace(order.begin(), order.end(), '_', '-');
        const Vec2 origin = m_art.toPlace(m_level.parallaxOrigin);
        Json map = {{"type", "map"},
                    {"version", "1.8"},
                    {"orientation", "orthogonal"},
                    {"renderorder", order},
                    {"width", m_columns},
                    {"height", m_rows},
                    {"infinite", m_infinite},
                    {"tilewidth", static_cast<int>(m_grid.cellSize.x)},
                    {"tileheight", static_cast<int>(m_grid.cellSize.y)},
                    {"backgroundcolor", tiledColor(m_level.background)},
                    {"parallaxoriginx", origin.x},
                    {"parallaxoriginy", origin.y},
                    {"nextlayerid", m_layers.size() + 1},
                    {"nextobjectid", m_art.nextObjectId},
                    {"tilesets", m_art.tilesets()}};
        map["layers"] = std::move(m_layers);
        CustomProperties properties = m_level.properties;
        if (m_art.shift != Vec2())
            setProperty(properties, {.name = "origin", .point = Vec2()});
        m_art.addProperties(map, properties);
        noteLevel();
        return map;
    }

private:
    /// The cells of the declared area and of all tiles. A level that declares none takes in the
    /// origin and its entities.
    Bounds cellsInUse() const {
        const Vec2 cell = m_grid.cellSize;
        Bounds pixels{{}, cell};
        if (m_level.map)
            pixels = {m_level.map->corner, m_level.map->corner + m_level.map->size};
        for (const Shared<Layer>& layer : m_level.layers) {
            const Vec2 size = layer->cellSize;
            if (size == cell || !m_level.map)
                layer->grid.forEach([&](int x, int y, Cell) {
                    const Vec2 corner(x * size.x, y * size.y);
                    pixels = pixels.joined({corner, corner + size});
                });
        }
        for (std::size_t i = 0; !m_level.map && i < m_level.entities.size(); ++i) {
            const Bounds world = m_level.entities[i]->transform.box().bounds();
            pixels = pixels.joined({m_art.toPixels({world.min.x, world.max.y}),
                                    m_art.toPixels({world.max.x, world.min.y})});
        }
        return {{std::floor(pixels.min.x / cell.x), std::floor(pixels.min.y / cell.y)},
                {std::ceil(pixels.max.x / cell.x), std::ceil(pixels.max.y / cell.y)}};
    }

    void noteLevel() {
        for (const Property& property : typeOf<Level>().properties)
            if (const std::string& key = property.key;
                (!property.hints.hidden || key == "timelines") && key != "background" &&
                key != "parallax_origin" && !View::of(m_level).field(property).isDefault())
                m_art.note(translate("formats", "the level's \"%1\" is left out").arg(key));
        if (m_art.shift != Vec2())
            m_art.note(translate("formats", "a map starts at 0, 0, so all is moved %1 pixels right "
                                            "and %2 down; its property \"origin\" says so")
                           .arg(m_art.shift.x)
                           .arg(m_art.shift.y));
        if (m_infinite)
            m_art.note(translate("formats", "the map is made infinite to hold all of its tiles, "
                                            "so its declared area is left out"));
    }

    Json& addLayer(const Layer& layer, const char* type, const std::string& name) {
        const Vec2 offset = layer.kind == LayerKind::Image ? m_art.toPlace(layer.offset)
                                                           : m_art.toPixels(layer.offset);
        Json json = {{"id", m_layers.size() + 1},
                     {"type", type},
                     {"name", name},
                     {"x", 0},
                     {"y", 0},
                     {"visible", layer.visible},
                     {"locked", layer.locked},
                     {"opacity", layer.opacity},
                     {"offsetx", offset.x},
                     {"offsety", offset.y},
                     {"parallaxx", layer.parallax.x},
                     {"parallaxy", layer.parallax.y}};
        if (layer.tint != white)
            json["tintcolor"] = tiledColor(layer.tint);
        if (layer.blend != LayerBlend::Normal)
            json["mode"] = QString(choicesOf(layer.blend)[static_cast<std::size_t>(layer.blend)])
                               .replace('_', '-')
                               .toStdString();
        m_art.addProperties(json, layer.properties);
        return m_layers.emplace_back(std::move(json));
    }

    void addObjects(const Layer& layer, const std::string& name, Json objects) {
        Json& json = addLayer(layer, "objectgroup", name);
        json["draworder"] = "index";
        json["objects"] = std::move(objects);
    }

    Json gidsOf(const Layer& layer, int left, int top, int columns, int rows) {
        Json gids = Json::array();
        std::vector<Cell> cells(static_cast<std::size_t>(columns));
        for (int y = top; y < top + rows; ++y) {
            layer.grid.readRow(left, y, cells);
            for (const Cell cell : cells)
                gids.push_back(m_art.gidOf(layer, cell));
        }
        return gids;
    }

    void addGrid(const Layer& layer) {
        constexpr int side = TileGrid::chunkSide;
        Json& json = addLayer(layer, "tilelayer", layer.name);
        json.update({{"width", m_columns}, {"height", m_rows}});
        if (!m_infinite) {
            json["data"] = gidsOf(layer, m_area.left, m_area.top, m_columns, m_rows);
            return;
        }
        const CellRect area = layer.grid.chunkBounds();
        json.update({{"startx", area.left},
                     {"starty", area.top},
                     {"width", area.right - area.left},
                     {"height", area.bottom - area.top},
                     {"chunks", Json::array()}});
        for (const auto& entry : layer.grid.chunks()) {
            const int left = entry.first.second * side;
            const int top = entry.first.first * side;
            json["chunks"].push_back({{"x", left},
                                      {"y", top},
                                      {"width", side},
                                      {"height", side},
                                      {"data", gidsOf(layer, left, top, side, side)}});
        }
    }

    void addTiles(const Layer& layer) {
        if (layer.order != m_grid.order || !layer.collides)
            m_art.note(
                translate(
                    "formats",
                    "layer \"%1\": its own drawing order, or that it does not collide, is left out")
                    .arg(layer.name));
        if (layer.rules || layer.solid || layer.parallaxScale != 1)
            m_art.note(translate("formats", "layer \"%1\": its tiles are kept, but not its rules, "
                                            "its parallax scale or that all of it is solid")
                           .arg(layer.name));
        Json objects = Json::array();
        const auto addObject = [&](Cell cell, Vec2 corner, double opacity = 1) {
            const Flips flips = cell.flips();
            const Gid gid = m_art.gidOf(
                layer, Cell(cell.tile(), cell.tileset(), {flips.horizontal, flips.vertical}));
            if (flips.diagonal)
                m_art.note(
                    translate("formats", "layer \"%1\": tile objects lose their diagonal flips")
                        .arg(layer.name));
            const Vec2 size = pictureOf(m_project, layer, cell, 0).size;
            if (gid != 0)
                objects.push_back({{"id", m_art.nextObjectId++},
                                   {"gid", gid},
                                   {"x", corner.x + m_art.shift.x},
                                   {"y", corner.y + m_art.shift.y + layer.cellSize.y},
                                   {"width", size.x},
                                   {"height", size.y},
                                   {"visible", true}});
            if (gid != 0 && opacity != 1)
                objects.back()["opacity"] = opacity;
        };
        if (layer.cellSize == m_grid.cellSize)
            addGrid(layer);
        else
            layer.grid.forEach([&](int x, int y, Cell cell) {
                addObject(cell, {x * layer.cellSize.x, y * layer.cellSize.y});
            });
        for (const LooseTile& tile : layer.looseTiles)
            addObject(tile.cell(), Vec2(tile.x, tile.y), tile.opacity);
        if (objects.empty())
            return;
        m_art.note(
            translate(
                "formats",
                "layer \"%1\": tiles that are stacked or off the map's grid become tile objects")
                .arg(layer.name));
        addObjects(layer, layer.name + "_loose", std::move(objects));
    }

    void addImage(const Layer& layer) {
        Json& json = addLayer(layer, "imagelayer", layer.name);
        json.update({{"repeatx", layer.repeatX}, {"repeaty", layer.repeatY}});
        if (m_art.findSprite(layer.sprite))
            m_art.addFrame(json, layer.sprite, 0);
    }

    /// A layer with no name stands for the entities that are on no layer.
    void addEntities(const Layer& layer) {
        std::vector<std::size_t> members;
        for (std::size_t i = 0; i < m_level.entities.size(); ++i) {
            const Layer* own = m_level.findLayer(m_level.entities[i]->layer);
            if (own && own->kind == LayerKind::Entities ? own == &layer : layer.name.empty())
                members.push_back(i);
        }
        std::stable_sort(members.begin(), members.end(), [this](std::size_t a, std::size_t b) {
            return m_level.entities[a]->transform.z < m_level.entities[b]->transform.z;
        });
        Json objects = Json::array();
        for (const std::size_t i : members)
            objects.push_back(objectFor(*m_level.entities[i]));
        if (!layer.name.empty() || !objects.empty())
            addObjects(layer, layer.name.empty() ? "entities" : layer.name, std::move(objects));
    }

    /// Returns how far the tile's tileset moves it, in shares of its size.
    Vec2 addPicture(Json& json, const Appearance& look, const Sprite& sprite) {
        const Sequence* sequence = sprite.sequenceOrFirst(look.sequence);
        const std::size_t frame = sequence ? sequence->frameAt(0) : 0;
        const auto tile = m_art.tileShownBy(look);
        json["gid"] = (tile ? m_art.gidOf(Layer{.tilesets = {tile->first}}, Cell(tile->second))
                            : m_art.gidOf(look.name, frame, look.colorMap)) |
                      tiledFlips({.horizontal = look.flip});
        if (look.opacity > 0 && look.opacity < 1)
            json["opacity"] = look.opacity;
        json["visible"] = look.opacity > 0;
        if (look.fit != Fit::Stretch || look.offset != Vec2() || look.scale != Vec2(1, 1) ||
            (frame < sprite.frames.size() && sprite.frames[frame].pivot) ||
            (!tile && sequence && sequence->steps.size() > 1))
            m_art.note(translate(
                "formats",
                "a sprite becomes its first frame, stretched over its entity and opaque"));
        if (!look.recolor.empty())
            m_art.note(
                translate("formats", "single indices that an entity recolours are left out"));
        if (!tile)
            return {};
        const Tileset& tileset = *m_project.tilesets.at(tile->first);
        const Vec2 size =
            naturalSizeOf(m_project, tileset, tileset.find(tile->second)).value_or(Vec2(1, 1));
        return {tileset.offset.x / size.x, -tileset.offset.y / size.y};
    }

    void addOutline(Json& json, const Outline& outline) const {
        Json& value = json[choicesOf(outline.shape)[static_cast<std::size_t>(outline.shape)]];
        if (outline.shape == OutlineShape::Point || outline.shape == OutlineShape::Ellipse) {
            value = true;
            return;
        }
        value = Json::array();
        for (const Vec2 point : outline.points)
            value.push_back({{"x", m_art.toPixels(point).x}, {"y", m_art.toPixels(point).y}});
    }

    /// The entity's own outline, or else its collider's.
    static std::optional<Outline> outlineOf(const Entity& entity) {
        if (entity.outline || !entity.collider || entity.collider->shape == ColliderShape::Box)
            return entity.outline;
        if (entity.collider->shape == ColliderShape::Circle)
            return Outline{.shape = OutlineShape::Ellipse};
        Outline outline{.shape = OutlineShape::Polygon};
        const Vec2 size = entity.transform.size;
        for (const Vec2 point : entity.collider->points)
            outline.points.emplace_back(point.x * size.x, point.y * size.y);
        return outline;
    }

    /// The entity's custom properties, plus the values that Tiled has no other place for.
    CustomProperties propertiesOf(const Entity& entity) {
        CustomProperties all = entity.properties;
        for (const EntityVariable& variable : entity.variables) {
            CustomProperty property{.name = variable.name};
            const VariableValue& value = variable.start;
            if (value.kind == VariableKind::Flag)
                property.flag = value.number != 0;
            else if (value.kind != VariableKind::Number)
                (value.kind == VariableKind::Entity ? property.entity : property.text) = value.text;
            else if (value.number == std::round(value.number))
                property.whole = static_cast<int>(value.number);
            else
                property.number = value.number;
            setProperty(all, std::move(property));
        }
        for (const CustomProperty& added : {CustomProperty{.name = "prefab", .text = entity.prefab},
                                            {.name = "parent", .entity = entity.parent},
                                            {.name = "part", .text = entity.part}}) {
            if (added.text.value_or(added.entity.value_or("")).empty())
                continue;
            if (std::none_of(all.begin(), all.end(),
                             [&](const auto& one) { return one.name == added.name; }))
                all.push_back(added);
            else
                m_art.note(
                    translate("formats",
                              "\"%1\": its %2 is left out, since a custom property has that name")
                        .arg(entity.id)
                        .arg(added.name));
        }
        return all;
    }

    Json objectFor(const Entity& entity) {
        Json json = {{"id", m_art.objectIdOf(entity.id)},
                     {"visible", true},
                     {"rotation", 0 - entity.transform.rotation * 180 / pi}};
        Vec2 size = entity.transform.size;
        Vec2 anchor(-size.x / 2, size.y / 2);
        const std::optional<Outline> outline = outlineOf(entity);
        if (const Sprite* sprite =
                entity.sprite ? m_art.findSprite(entity.sprite->name) : nullptr) {
            const Vec2 shift = addPicture(json, *entity.sprite, *sprite);
            anchor = -size / 2 - Vec2(shift.x * size.x, shift.y * size.y);
            if (outline)
                m_art.note(translate("formats", "\"%1\" has a picture, so its shape is left out")
                               .arg(entity.id));
        } else if (outline) {
            addOutline(json, *outline);
            if (outline->shape != OutlineShape::Ellipse)
                size = {};
            else if (!entity.outline)
                size = Vec2(1, 1) * std::min(size.x, size.y);
            anchor = {-size.x / 2, size.y / 2};
        }
        const Vec2 position = m_art.toPlace(entity.transform.box().toWorld(anchor));
        size = m_art.toPixels({size.x, -size.y});
        json.update({{"x", position.x}, {"y", position.y}, {"width", size.x}, {"height", size.y}});

        CustomProperties properties = propertiesOf(entity);
        takeObjectKeys(entity.id, properties, json);
        if (const CustomProperty* words = propertyNamed(properties, "text");
            words && entity.text && !entity.sprite && !outline) {
            takeProperty(properties, "text");
            json["text"] = {{"text", entity.text->text},
                            {"wrap", entity.text->wraps},
                            {"pixelsize", entity.text->scale * 10 + 6},
                            {"color", tiledColor(entity.text->color)}};
        }
        m_art.addProperties(json, properties, "");
        noteComponents(entity, json);
        return json;
    }

    void noteComponents(const Entity& entity, const Json& object) {
        for (const Property& component : typeOf<Entity>().properties)
            if (component.type->item && !component.hints.hidden && component.key != "sprite" &&
                !object.contains(component.key) && View::of(entity).field(component).size() > 0)
                m_art.note(
                    translate("formats", "the component \"%1\" is left out").arg(component.key));
    }

    const Project& m_project;
    const Level& m_level;
    TiledArt m_art;
    Layer m_grid; ///< The first tile layer, whose cells and order become the map's.
    CellRect m_area{};
    int m_columns = 0;
    int m_rows = 0;
    bool m_infinite = false;
    Json m_layers = Json::array();
};

} // namespace

TiledExport exportTiled(const Project& project, const std::string& level, TiledFormat format,
                        const QString& folder) {
    TiledExport result;
    const Project placed = withRuleTilesPlaced(
        folder.isEmpty() ? project : withFilesFrom(project, level, realPath(folder)), level);
    Json map = TiledMapWriter(placed, level, result).write();
    if (format != TiledFormat::Tmx)
        flattenTiledClasses(map);
    result.map = format == TiledFormat::Tmx ? writeTmx(map) : map.dump() + "\n";
    return result;
}

} // namespace dabble
