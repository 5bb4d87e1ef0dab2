#include "editor/formats/maps/tiled/tiled_objects.h"

#include <QFileInfo>

namespace dabble {

namespace {

/// With a mirror left to right, a turn gives any flips.
double turnOf(Flips flips) {
    if (flips.diagonal)
        return flips.horizontal ? -pi / 2 : pi / 2;
    return flips.vertical ? pi : 0;
}

} // namespace

std::string tiledIdOf(const MapNode& node) {
    const int id = node["id"].whole(0, INT_MAX, 0);
    return id == 0 ? std::string() : std::to_string(id);
}

MapNode TiledObjects::templateOf(const MapNode& object) {
    MapNode file = object["template"];
    if (!file)
        return file;
    if (!m_templates.contains(file.path()))
        m_templates.emplace(file.path(), MapNode::load(file.path()));
    return m_templates.at(file.path());
}

TiledTile TiledObjects::tileOf(const MapNode& object, const MapNode& pattern) {
    const MapNode inherited = pattern["object"]["gid"];
    if (object["gid"] || !inherited)
        return tileFor(m_gids, readGid(object["gid"]), object["gid"]);
    const MapNode tileset = pattern["tileset"];
    return tileFor({{readGid(tileset["firstgid"]), &m_tilesets.add(tileset)}}, readGid(inherited),
                   inherited);
}

Vec2 TiledObjects::addPicture(const TiledTile& tile, Entity& entity) {
    const Tileset& tileset = tile.tileset->imported->defined;
    const auto spriteOf = [&](int id) {
        const Tile* found = tileset.find(id);
        return found && !found->sprite.empty() ? found->sprite : tileset.sprite;
    };
    const auto frameOf = [&](int id) {
        const Tile* found = tileset.find(id);
        if (!found || found->sprite.empty())
            return m_assets.addFrame(tileset.sprite, tileset.areaOf(id));
        return m_assets.project().sprites.contains(found->sprite) ? std::optional(found->frame)
                                                                  : std::nullopt;
    };

    const Tile* described = tileset.find(tile.id);
    if (described)
        entity.properties = described->properties;
    rebaseFiles(entity.properties, tile.tileset->folder,
                QFileInfo(m_properties.mapFile()).absolutePath());
    const bool animated = described && !described->animation.empty();
    const std::vector<TileStep> still(1, {.tile = tile.id});
    const std::vector<TileStep>& steps = animated ? described->animation : still;
    const std::string sprite = spriteOf(steps.front().tile);
    Sequence sequence{.name = tile.tileset->imported->prefix + "_" + std::to_string(tile.id)};
    for (const TileStep& step : steps) {
        if (spriteOf(step.tile) != sprite)
            m_assets.note(translate("formats", "tileset \"%1\": an object plays only those frames "
                                               "of its tile that share an image")
                              .arg(tile.tileset->name));
        else if (const std::optional<int> frame = frameOf(step.tile))
            sequence.steps.push_back({.frame = *frame, .duration = step.duration});
    }
    entity.sprite =
        Appearance{.name = sprite,
                   .flip = (tile.flips.horizontal != tile.flips.vertical) != tile.flips.diagonal};
    if (sequence.steps.empty())
        return tileset.tileSize;
    entity.sprite->sequence = sequence.name;
    const auto first = static_cast<std::size_t>(sequence.steps.front().frame);
    m_assets.addSequence(sprite, std::move(sequence));
    const Frame& frame = m_assets.project().sprites.at(sprite)->frames[first];
    return Vec2(frame.width, frame.height);
}

Bounds TiledObjects::addShape(const Source& source, Entity& entity) {
    Bounds area{{}, {source["width"].number(), source["height"].number()}};
    if (const MapNode text = source["text"]) {
        setProperty(entity.properties, {.name = "text", .text = text["text"].text()});
        constexpr double fontPixels = 10;
        entity.text = Text{.text = text["text"].text(),
                           .wraps = text["wrap"].flag(),
                           .scale = static_cast<int>(
                               std::clamp(text["pixelsize"].number(16) / fontPixels, 1.0, 16.0)),
                           .color = text["color"].color(Color(0x000000ff)),
                           .outline = {}};
        m_assets.note(
            translate("formats", "text objects are centred, and drawn in the project's font"));
    }
    if (source["capsule"].flag())
        m_assets.note(translate("formats", "capsules come in as rectangles"));
    if (source["ellipse"].flag() || source["point"].flag())
        entity.outline =
            Outline{.shape = source["point"].flag() ? OutlineShape::Point : OutlineShape::Ellipse};

    const MapNode polygon = source["polygon"];
    std::vector<Vec2> points;
    for (const MapNode& item : (polygon ? polygon : source["polyline"]).items()) {
        const Vec2 point = points.emplace_back(item["x"].number(), item["y"].number());
        if (points.size() == 1)
            area = {point, point};
        area = {{std::min(area.min.x, point.x), std::min(area.min.y, point.y)},
                {std::max(area.max.x, point.x), std::max(area.max.y, point.y)}};
    }
    for (Vec2& point : points)
        point = m_assets.toWorld(point - area.centre());
    if (!points.empty())
        entity.outline = Outline{.shape = polygon ? OutlineShape::Polygon : OutlineShape::Polyline,
                                 .points = points};
    return area;
}

void TiledObjects::addProperties(const Source& source, Entity& entity) {
    const QString& home = m_properties.mapFile();
    const std::string name = source["name"].text();
    std::string type;
    CustomProperties own;
    for (const MapNode& owner : {source.inherited, source.own}) {
        if (std::string named = owner["class"].text(owner["type"].text()); !named.empty())
            type = std::move(named);
        m_properties.read(owner, own, home);
    }
    // Where a custom property is called `name` or `class`, the object's own goes under another key.
    if (propertyNamed(own, "name"))
        setProperty(entity.properties, {.name = tiledNameProperty, .text = name});
    else if (!name.empty() && name != entity.id)
        setProperty(entity.properties, {.name = "name", .text = name});
    if (const bool isTaken = propertyNamed(own, "class") != nullptr; isTaken || !type.empty())
        setProperty(entity.properties,
                    {.name = isTaken ? tiledClassProperty : "class", .text = type});
    for (CustomProperty& property : own)
        setProperty(entity.properties, std::move(property));
    m_properties.addDefaults(type, entity.properties, home);
    if (!entity.sprite && !source["visible"].flag(true))
        setProperty(entity.properties, {.name = tiledVisibleProperty, .flag = false});
}

Entity TiledObjects::read(const MapNode& object, Vec2 offset) {
    const MapNode pattern = templateOf(object);
    const Source source{object, pattern["object"]};
    const std::string number = tiledIdOf(object);
    const std::string name = source["name"].text();
    Entity entity;
    m_names.assign(entity, number,
                   name.empty() ? "object_" + (number.empty() ? "0" : number) : asEntityId(name));
    if (!number.empty())
        m_ids[number] = entity.id;

    Bounds area = addShape(source, entity);
    const TiledTile tile = tileOf(object, pattern);
    if (tile.tileset) {
        const Vec2 natural = addPicture(tile, entity);
        Vec2 size(area.max.x == 0 ? natural.x : area.max.x,
                  area.max.y == 0 ? natural.y : area.max.y);
        Vec2 centre((0.5 - tile.tileset->anchor.x) * size.x,
                    (0.5 - tile.tileset->anchor.y) * size.y);
        if (tile.flips.diagonal) // Turned, it still stands on its bottom left.
            centre += Vec2(1, 1) * (size.y - size.x) / 2;
        if (tile.tileset->keepsProportions)
            size = natural * std::min(size.x / natural.x, size.y / natural.y);
        const Vec2 shift = tile.tileset->imported->defined.offset;
        centre += Vec2(shift.x / natural.x * size.x, shift.y / natural.y * size.y);
        area = {centre - size / 2, centre + size / 2};
        entity.sprite->opacity = source["visible"].flag(true) ? source["opacity"].number(1) : 0;
    }
    if (entity.text && !source["visible"].flag(true))
        entity.text.reset();

    // Tiled turns an object clockwise about its position.
    const double clockwise = source["rotation"].number() * pi / 180;
    const Vec2 position(source["x"].number(), source["y"].number());
    const Vec2 size = Vec2(std::max(1.0, area.size().x), std::max(1.0, area.size().y));
    entity.transform.position =
        offset + m_assets.toWorld(position + rotated(area.centre(), clockwise));
    entity.transform.size = m_assets.toWorld({size.x, -size.y});
    entity.transform.rotation = wrapAngle(turnOf(tile.flips) - clockwise);

    addProperties(source, entity);
    return entity;
}

void TiledObjects::resolveReferences(Level& level) const {
    const auto resolve = [this](CustomProperties& properties) {
        for (CustomProperty& property : properties)
            if (property.entity)
                property.entity = m_ids.contains(*property.entity) ? m_ids.at(*property.entity)
                                  : *property.entity == "0"        ? ""
                                                                   : "object_" + *property.entity;
    };
    resolve(level.properties);
    for (Shared<Layer>& layer : level.layers)
        resolve(layer.edit().properties);
    for (Shared<Entity>& entity : level.entities)
        resolve(entity.edit().properties);
}

} // namespace dabble
