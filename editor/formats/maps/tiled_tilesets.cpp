#include "editor/formats/maps/tiled_tilesets.h"

#include "editor/document/storage/real_paths.h"

#include <QFileInfo>

namespace dabble {
namespace {

using HalfCorners = std::set<std::pair<int, int>>;

/// The object's corners in half cells from the bottom left. Empty unless every corner is within a
/// pixel of such a point.
HalfCorners halfCornersOf(const MapNode& object, Vec2 cell) {
    const Vec2 size(object["width"].number(), object["height"].number());
    std::vector<Vec2> points;
    for (const MapNode& point : object["polygon"].items())
        points.emplace_back(point["x"].number(), point["y"].number());
    if (points.empty())
        points = {{}, {size.x, 0}, size, {0, size.y}};
    HalfCorners corners;
    for (Vec2 point : points) {
        point += Vec2(object["x"].number(), object["y"].number());
        const Vec2 halves(std::clamp(std::round(2 * point.x / cell.x), 0.0, 2.0),
                          std::clamp(std::round(2 * point.y / cell.y), 0.0, 2.0));
        if (std::abs(halves.x * cell.x / 2 - point.x) > 1 ||
            std::abs(halves.y * cell.y / 2 - point.y) > 1)
            return {};
        corners.emplace(static_cast<int>(halves.x), 2 - static_cast<int>(halves.y));
    }
    return corners;
}

std::optional<TileCollision> collisionOf(const std::vector<MapNode>& objects, Vec2 cell) {
    if (objects.empty())
        return TileCollision::None;
    const MapNode& object = objects.front();
    if (objects.size() > 1 || object["ellipse"].flag() || object["rotation"].number() != 0)
        return std::nullopt;
    const HalfCorners corners = halfCornersOf(object, cell);
    for (std::size_t i = 1; i < choicesOf(TileCollision::None).size(); ++i) {
        const auto shape = static_cast<TileCollision>(i);
        const auto [left, right] = heightsOf(shape);
        if (corners != HalfCorners{{0, 0}, {2, 0}, {0, left}, {2, right}})
            continue;
        const bool oneWay = object["type"].text(object["class"].text()) == "one_way";
        return oneWay && shape == TileCollision::Solid ? TileCollision::OneWay : shape;
    }
    return std::nullopt;
}

Vec2 anchorNamed(const std::string& alignment) {
    if (alignment == "unspecified")
        return {0, 1};
    const double x = alignment.ends_with("left") ? 0 : alignment.ends_with("right") ? 1 : 0.5;
    return {x, alignment.starts_with("top") ? 0 : alignment.starts_with("bottom") ? 1 : 0.5};
}

int requireTileId(const TiledTileset& tileset, const MapNode& number) {
    const std::optional<int> id =
        tileset.idOf(static_cast<std::uint32_t>(number.whole(0, maxTileId)));
    if (!id)
        number.refuse(translate("formats", "a sheet has at most 1000 rows of tiles"));
    return *id;
}

Tile readTiledTile(MapAssets& assets, TiledProperties& properties, const MapNode& source,
                   const TiledTileset& numbering, Vec2 size) {
    Tile tile{.id = requireTileId(numbering, source["id"]),
              .sprite = addTiledImage(assets, source)};
    const Frame area{.x = source["x"].whole(0, maxImageSide, 0),
                     .y = source["y"].whole(0, maxImageSide, 0),
                     .width = source["width"].whole(1, maxImageSide, maxImageSide),
                     .height = source["height"].whole(1, maxImageSide, maxImageSide)};
    if (const std::optional<int> frame = assets.addFrame(tile.sprite, area)) {
        tile.frame = *frame;
        const Frame& own =
            assets.project().sprites.at(tile.sprite)->frames[static_cast<std::size_t>(*frame)];
        size = Vec2(own.width, own.height);
    }
    for (const MapNode& step : source["animation"].items())
        tile.animation.push_back(
            {.tile = requireTileId(numbering, step["tileid"]),
             .duration = std::clamp(step["duration"].number() / 1000, 0.001, 3600.0)});
    properties.readWithClass(source, source["class"].text(source["type"].text()), tile.properties,
                             source.file());

    if (const auto collision = collisionOf(source["objectgroup"]["objects"].items(), size))
        tile.collision = *collision;
    else
        assets.note(
            translate(
                "formats",
                "tileset \"%1\": collision shapes other than a whole tile or a slope are left out")
                .arg(numbering.name));
    if (source["probability"].number(1) != 1)
        assets.note(translate("formats", "tileset \"%1\": the tiles' probabilities are left out")
                        .arg(numbering.name));
    return tile;
}

/// A file that was saved before its image changed width declares other columns than the image has.
/// Tiled then uses the image's columns, unless told to renumber, and so does a first import. If the
/// project already has the tileset with the declared columns, those are kept, so no tile moves.
int columnsOf(MapAssets& assets, const MapNode& source, const Tileset& tileset,
              const std::string& name, const TilesetSource& origin) {
    const auto fitting = [&](double width) {
        return static_cast<int>(std::clamp<double>((width - tileset.margin + tileset.spacing) /
                                                       (tileset.tileSize.x + tileset.spacing),
                                                   0, tileIdsPerRow));
    };
    const int declared =
        source["columns"].whole(0, tileIdsPerRow, fitting(source["imagewidth"].number()));
    const Sprite* sheet = findAsset(assets.project().sprites, tileset.sprite);
    if (!sheet)
        return declared > 0 ? declared : tileIdsPerRow;
    const int actual = std::max(1, fitting(sheet->image->width()));
    if (declared == 0 || declared == actual)
        return actual;
    if (declared == tileset.gridOf(*sheet->image).first)
        return declared;
    const Tileset* old = assets.earlierTileset(name, origin);
    const bool known = old && old->importedColumns == declared;
    assets.note(
        (known ? translate("formats", "tileset \"%1\" declares %2 columns but its image has %3; "
                                      "its tiles stay where they were")
               : translate("formats",
                           "tileset \"%1\" declares %2 columns but its image has %3, by which its "
                           "tiles are counted, as in Tiled; if they look scrambled, let Tiled "
                           "adjust the map, save it and import it again"))
            .arg(name)
            .arg(declared)
            .arg(actual));
    return known ? declared : actual;
}

} // namespace

std::optional<int> TiledTileset::idOf(std::uint32_t number) const {
    const auto row = static_cast<int>(number) / columns;
    if (row > maxTileId / tileIdsPerRow)
        return std::nullopt;
    return row * tileIdsPerRow + static_cast<int>(number) % columns;
}

const TiledTileset& TiledTilesets::add(const MapNode& reference) {
    const MapNode file = reference["source"];
    const QString key =
        file ? QFileInfo(file.path()).absoluteFilePath() : QString::number(m_known.size());
    if (!m_known.contains(key))
        m_known.emplace(key, read(file ? MapNode::load(file.path()) : reference, !file));
    return m_known.at(key);
}

TiledTileset TiledTilesets::read(const MapNode& source, bool isEmbedded) {
    Tileset tileset{.sprite = addTiledImage(m_assets, source)};
    const int smallest = tileset.sprite.empty() ? 0 : 1;
    tileset.tileSize = Vec2(std::max(1, source["tilewidth"].whole(smallest, maxImageSide)),
                            std::max(1, source["tileheight"].whole(smallest, maxImageSide)));
    tileset.margin = source["margin"].whole(0, maxImageSide, 0);
    tileset.spacing = source["spacing"].whole(0, maxImageSide, 0);
    tileset.offset = Vec2(source["tileoffset"]["x"].whole(-maxImageSide, maxImageSide, 0),
                          source["tileoffset"]["y"].whole(-maxImageSide, maxImageSide, 0));
    m_properties.readWithClass(source, source["class"].text(), tileset.properties, source.file());

    TiledTileset known{.name = source["name"].text(),
                       .anchor = anchorNamed(source["objectalignment"].text("unspecified")),
                       .folder = QFileInfo(source.file()).absolutePath()};
    if (known.name.empty())
        known.name = "tileset";
    const TilesetSource origin{.file = withRealFolder(source.file()).toStdString(),
                               .item = isEmbedded ? m_embeddedNames.take(known.name) : ""};
    if (!tileset.sprite.empty())
        known.columns = tileset.importedColumns =
            columnsOf(m_assets, source, tileset, known.name, origin);
    for (const MapNode& item : source["tiles"].items())
        if (Tile tile = readTiledTile(m_assets, m_properties, item, known, tileset.tileSize);
            tile != Tile{.id = tile.id})
            tileset.tiles.push_back(std::move(tile));

    if (source["wangsets"] || source["terrains"])
        m_assets.note(
            translate("formats", "tileset \"%1\": its terrain sets are left out").arg(known.name));
    if (source["tilerendersize"].text("tile") != "tile" ||
        source["fillmode"].text("stretch") != "stretch")
        m_assets.note(
            translate("formats", "tileset \"%1\": its render size and fill mode are left out")
                .arg(known.name));
    known.imported = &m_assets.addTileset(known.name, std::move(tileset), origin);
    known.name = known.imported->name;
    return known;
}

TiledTile tileFor(const GidTable& table, Gid gid, const MapNode& place) {
    const Gid number = gid & 0x0fffffff; // The fourth flag only turns hexagons.
    if (number == 0)
        return {};
    auto entry = table.upper_bound(number);
    std::optional<int> id;
    if (entry != table.begin()) {
        --entry;
        id = entry->second->idOf(number - entry->first);
    }
    if (!id)
        place.refuse(translate("formats", "no tileset has the tile %1").count(number));
    return {entry->second, *id, {gid >> 31 != 0, (gid >> 30 & 1) != 0, (gid >> 29 & 1) != 0}};
}

std::string addTiledImage(MapAssets& assets, const MapNode& owner) {
    if (owner["embeddedimage"].flag())
        assets.note(translate("formats", "images that are embedded in the XML are left out"));
    if (owner["image"].text().empty())
        return {};
    const MapNode key = owner["transparentcolor"];
    return assets.addImage(owner["image"].path(),
                           key ? std::optional(key.color({})) : std::nullopt);
}

} // namespace dabble
