#include "editor/formats/maps/tiled/tiled_art.h"

#include "core/model/io/file_names.h"
#include "core/render/raster/colors.h"
#include "editor/document/text.h"
#include "editor/formats/image/png.h"
#include "editor/formats/maps/tiled/tiled_property_tree.h"
#include "editor/formats/maps/tiled/tiled_shapes.h"
#include "editor/formats/maps/tiled/tiled_terrains.h"

#include <set>

namespace dabble {

std::optional<int> TiledArt::Numbering::numberOf(int id) const {
    if (id % tileIdsPerRow >= columns || id / tileIdsPerRow >= rows)
        return std::nullopt;
    return id / tileIdsPerRow * columns + id % tileIdsPerRow;
}

TiledArt::TiledArt(const Project& project, const std::string& level, TiledExport& result)
    : m_project(project), m_level(level), m_result(result) {
    constexpr int highestKept = 1'000'000'000;
    std::set<int> taken;
    for (const Shared<Entity>& entity : project.levels.at(level)->entities)
        if (const int id = QByteArray::fromStdString(entity->mapObject).toInt();
            id > 0 && id < highestKept && taken.insert(id).second)
            m_objectIds.emplace(entity->id, id);
    nextObjectId = taken.empty() ? 1 : *taken.rbegin() + 1;
    for (const Shared<Entity>& entity : project.levels.at(level)->entities)
        if (!m_objectIds.contains(entity->id))
            m_objectIds.emplace(entity->id, nextObjectId++);
    for (const Shared<Layer>& layer : project.levels.at(level)->layers)
        for (const std::string& name : layer->tilesets)
            if (!project.tilesets.contains(name))
                note(
                    translate("formats", "the tileset \"%1\" is missing, so its tiles are left out")
                        .arg(name));
            else if (!m_numberings.contains(name))
                addTileset(name, layer->cellSize);
    for (const Shared<Entity>& entity : project.levels.at(level)->entities)
        if (const auto tile = entity->sprite ? tileShownBy(*entity->sprite) : std::nullopt;
            tile && !m_numberings.contains(tile->first))
            addTileset(tile->first, project.tilesets.at(tile->first)->tileSize);
}

std::optional<std::pair<std::string, int>> TiledArt::tileShownBy(const Appearance& look) const {
    const QString sequence = qt(look.sequence);
    bool isNumber = false;
    const int id = sequence.section('_', -1).toInt(&isNumber);
    if (!isNumber || id < 0 || id > maxTileId || !look.colorMap.empty())
        return std::nullopt;
    for (const auto& [name, tileset] : m_project.tilesets) {
        const Tile* tile = tileset->find(id);
        if (!tileset->sources.empty() &&
            qt(tileset->sources[0].prefix) == sequence.section('_', 0, -2) &&
            look.name == (tile && !tile->sprite.empty() ? tile->sprite : tileset->sprite))
            return std::pair(name, id);
    }
    return std::nullopt;
}

const Sprite* TiledArt::findSprite(const std::string& name) {
    const Sprite* sprite = findAsset(m_project.sprites, name);
    if (!sprite && !name.empty())
        note(translate("formats", "the sprite \"%1\" is missing, so its picture is left out")
                 .arg(name));
    return sprite;
}

QImage TiledArt::imageOf(const Sprite& sprite, const Frame& area, const std::string& colorMap) {
    const Palette* palette = paletteFor(m_project, sprite, colorMap);
    if (const std::string& name = colorMap.empty() ? sprite.palette : colorMap;
        !sprite.image->isFullColor()) {
        if (!m_project.palettes.contains(name))
            note(translate("formats", "the palette \"%1\" is missing").arg(name));
        else if (!palette->animations.empty())
            note(translate("formats", "palette \"%1\": its animations are left out").arg(name));
    }
    return toQImage(colorsOf(*sprite.image, area, palette));
}

std::pair<int, int> TiledArt::gridInUse(const std::string& name, const Tileset& tileset) const {
    int columns = std::max(1, tileset.importedColumns);
    int rows = 1;
    const auto include = [&](int id) {
        columns = std::max(columns, id % tileIdsPerRow + 1);
        rows = std::max(rows, id / tileIdsPerRow + 1);
    };
    for (const Tile& tile : tileset.tiles)
        include(tile.id);
    // Look in every level, since their maps share the image.
    for (const auto& entry : m_project.levels) {
        for (const Shared<Layer>& layer : entry.second->layers) {
            const auto slot = std::find(layer->tilesets.begin(), layer->tilesets.end(), name) -
                              layer->tilesets.begin();
            const auto includeCell = [&](int, int, Cell cell) {
                if (cell.tileset() == slot)
                    include(cell.tile());
            };
            layer->grid.forEach(includeCell);
            for (const LooseTile& tile : layer->looseTiles)
                includeCell(0, 0, tile.cell());
        }
    }
    const Frame first = tileset.areaOf(0);
    return {std::clamp(maxImageSide / (first.width + tileset.spacing), 1, columns),
            std::clamp(maxImageSide / (first.height + tileset.spacing), 1, rows)};
}

void TiledArt::addTileset(const std::string& name, Vec2 cellSize) {
    const Tileset& tileset = *m_project.tilesets.at(name);
    const bool isSheet = !tileset.sprite.empty();
    Numbering& numbering = m_numberings[name] = {.first = m_nextGid};
    nlohmann::json json = {{"firstgid", m_nextGid},
                           {"name", name},
                           {"columns", 0},
                           {"tilecount", tileset.tiles.size()},
                           {"tilewidth", static_cast<int>(tileset.tileSize.x)},
                           {"tileheight", static_cast<int>(tileset.tileSize.y)}};
    if (tileset.offset != Vec2())
        json["tileoffset"] = {{"x", static_cast<int>(tileset.offset.x)},
                              {"y", static_cast<int>(tileset.offset.y)}};
    addProperties(json, tileset.properties);
    if (tileset.fit != TileFit::Natural)
        json.update(
            {{"tilerendersize", "grid"},
             {"fillmode", tileset.fit == TileFit::Inside ? "preserve-aspect-fit" : "stretch"}});
    if (isSheet)
        addSheet(json, name, tileset, numbering);

    int count = isSheet ? numbering.columns * numbering.rows : 1;
    for (const Tile& tile : tileset.tiles) {
        if (!numbering.numberOf(tile.id))
            continue;
        nlohmann::json picture = nlohmann::json::object();
        if (isSheet && !tile.sprite.empty()) {
            note(translate("formats",
                           "tileset \"%1\": pictures that replace parts of its sheet are left out")
                     .arg(name));
        } else if (findSprite(tile.sprite)) {
            addFrame(picture, tile.sprite, static_cast<std::size_t>(tile.frame));
        } else if (!isSheet) {
            QImage plain(static_cast<int>(cellSize.x), static_cast<int>(cellSize.y),
                         QImage::Format_ARGB32);
            plain.fill(tile.color.argb());
            addImage(picture,
                     "colors/" + tile.color.hex() + "_" + numberText(cellSize.x) + "x" +
                         numberText(cellSize.y),
                     plain);
        }
        const Vec2 size(picture.value("imagewidth", tileset.tileSize.x),
                        picture.value("imageheight", tileset.tileSize.y));
        picture.update(tileJson(tile, numbering, size));
        if (tile.collision != TileCollision::None && tile.shapes.empty() &&
            tileset.fit == TileFit::Natural && (size.x < cellSize.x || size.y < cellSize.y))
            note(translate("formats",
                           "tileset \"%1\": collision shapes fit each tile's picture, not its cell")
                     .arg(name));
        if (tile.role != TileRole::None || tile.surface)
            note(translate("formats", "tileset \"%1\": its tiles' roles and surfaces are left out")
                     .arg(name));
        json["tiles"].push_back(std::move(picture));
        count = std::max(count, *numbering.numberOf(tile.id) + 1);
    }
    writeTiledTerrains(tileset.terrainSets, [&](int id) { return numbering.numberOf(id); }, json);
    m_nextGid += static_cast<Gid>(count);
    m_tilesets.push_back(std::move(json));
}

void TiledArt::addSheet(nlohmann::json& json, const std::string& name, const Tileset& tileset,
                        Numbering& numbering) {
    const Sprite* sprite = findSprite(tileset.sprite);
    std::tie(numbering.columns, numbering.rows) =
        sprite ? tileset.gridOf(*sprite->image) : gridInUse(name, tileset);
    json.update({{"columns", numbering.columns},
                 {"tilecount", numbering.columns * numbering.rows},
                 {"margin", tileset.margin},
                 {"spacing", tileset.spacing}});
    // Cut or filled to whole tiles, so that every reader counts the same columns.
    const Frame last = tileset.areaOf((numbering.rows - 1) * tileIdsPerRow + numbering.columns - 1);
    // A transparent image stands in for a missing sheet, so that the tiles survive until it is
    // found.
    const QImage whole =
        sprite ? imageOf(*sprite,
                         {.width = sprite->image->width(), .height = sprite->image->height()}, {})
               : toQImage(Image::fullColor(1, 1));
    const int margin = std::min(tileset.margin, last.width + tileset.spacing - 1);
    addImage(json, "tilesets/" + fileNameFor(name),
             whole.copy(0, 0, last.x + last.width + margin, last.y + last.height + margin));
}

nlohmann::json TiledArt::tileJson(const Tile& tile, const Numbering& numbering, Vec2 size) const {
    nlohmann::json json = {{"id", *numbering.numberOf(tile.id)}};
    addProperties(json, tile.properties, "type");
    for (const TileStep& step : tile.animation)
        json["animation"].push_back({{"tileid", numbering.numberOf(step.tile).value_or(0)},
                                     {"duration", std::lround(step.duration * 1000)}});
    if (tile.probability != 1)
        json["probability"] = tile.probability;
    if (nlohmann::json shapes = tiledShapesOf(tile, size); !shapes.is_null())
        json["objectgroup"] = std::move(shapes);
    return json;
}

Gid TiledArt::gidOf(const Layer& layer, Cell cell) {
    const Tileset* tileset = cell ? m_project.tilesetOf(layer, cell) : nullptr;
    if (!tileset)
        return 0;
    const Numbering& numbering =
        m_numberings.at(layer.tilesets[static_cast<std::size_t>(cell.tileset())]);
    const std::optional<int> number = numbering.numberOf(cell.tile());
    if (number && (!tileset->sprite.empty() || tileset->find(cell.tile())))
        return (numbering.first + static_cast<Gid>(*number)) | tiledFlips(cell.flips());
    note(translate("formats", "layer \"%1\": tiles that their tileset lacks are left out")
             .arg(layer.name));
    return 0;
}

Gid TiledArt::gidOf(const std::string& sprite, std::size_t frame, const std::string& colorMap) {
    const auto [entry, isNew] = m_frames.try_emplace({sprite, frame, colorMap},
                                                     m_nextGid + static_cast<Gid>(m_frames.size()));
    if (isNew) {
        m_frameTiles.push_back({{"id", entry->second - m_nextGid}});
        addFrame(m_frameTiles.back(), sprite, frame, colorMap);
    }
    return entry->second;
}

nlohmann::json TiledArt::tilesets() const {
    nlohmann::json all = m_tilesets;
    if (!m_frames.empty())
        all.push_back({{"firstgid", m_nextGid},
                       {"name", m_level + "_sprites"},
                       {"columns", 0},
                       {"tilewidth", 1},
                       {"tileheight", 1},
                       {"tilecount", m_frames.size()},
                       {"tiles", m_frameTiles}});
    return all;
}

void TiledArt::addFrame(nlohmann::json& owner, const std::string& sprite, std::size_t frame,
                        const std::string& colorMap) {
    const Sprite& source = *m_project.sprites.at(sprite);
    if (frame >= source.frames.size()) {
        note(translate("formats", "the sprite \"%1\" has no frame %2, so its first is used")
                 .arg(sprite)
                 .count(frame));
        frame = 0;
    }
    addImage(owner,
             "sprites/" + (colorMap.empty() ? "" : fileNameFor(colorMap) + "/") +
                 fileNameFor(sprite) + "_" + std::to_string(frame),
             imageOf(source, source.frames[frame], colorMap));
}

void TiledArt::addImage(nlohmann::json& owner, const std::string& name, const QImage& image) {
    const std::string path = "images/" + name + ".png";
    m_result.images[path] = encodePng(image);
    owner.update({{"image", path}, {"imagewidth", image.width()}, {"imageheight", image.height()}});
}

void TiledArt::addProperties(nlohmann::json& owner, const CustomProperties& properties,
                             const char* classKey) const {
    for (const CustomProperty& property : properties) {
        const auto add = [&](const char* type, const nlohmann::json& value,
                             const char* suffix = "") {
            addTiledProperty(owner, property.name + suffix, *suffix ? "" : property.tiledType,
                             {{"type", type}, {"value", value}});
        };
        if (*classKey && property.name == "class" && property.text && !property.text->empty()) {
            owner[classKey] = *property.text;
        } else if (property.number) {
            add("float", *property.number);
        } else if (property.whole) {
            add("int", *property.whole);
        } else if (property.flag) {
            add("bool", *property.flag);
        } else if (property.color) {
            add("color", tiledColor(*property.color));
        } else if (property.file) {
            add("file", *property.file);
        } else if (property.point) {
            add("float", toPlace(*property.point).x, ".x");
            add("float", toPlace(*property.point).y, ".y");
        } else if (property.entity && m_objectIds.contains(*property.entity)) {
            add("object", m_objectIds.at(*property.entity));
        } else if (property.entity == "") {
            add("object", 0);
        } else {
            add("string", property.entity.value_or(property.text.value_or("")));
        }
    }
}

Vec2 TiledArt::toPixels(Vec2 world) const {
    const auto pixels = [this](double length) {
        return std::round(length * m_project.settings.pixelsPerUnit * 1e6) / 1e6 + 0.0;
    };
    return {pixels(world.x), pixels(-world.y)};
}

void TiledArt::note(const std::string& text) {
    if (std::find(m_result.notes.begin(), m_result.notes.end(), text) == m_result.notes.end())
        m_result.notes.push_back(text);
}

std::string tiledColor(Color color) {
    return "#" + Color(color.argb()).hex();
}

Gid tiledFlips(Flips flips) {
    return (flips.horizontal ? 1U << 31 : 0) | (flips.vertical ? 1U << 30 : 0) |
           (flips.diagonal ? 1U << 29 : 0);
}

} // namespace dabble
