#include "editor/formats/maps/tiled/tiled_tilesets.h"

#include "editor/document/storage/real_paths.h"
#include "editor/formats/maps/tiled/tiled_shapes.h"
#include "editor/formats/maps/tiled/tiled_terrains.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>

namespace dabble {
namespace {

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
                   const TiledTileset& numbering, const Tileset& tileset, Vec2 cell) {
    Vec2 size = tileset.tileSize;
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

    const bool mayFillCell =
        tileset.offset == Vec2() &&
        (tileset.fit == TileFit::Stretch ||
         (tileset.fit == TileFit::Natural && size.x >= cell.x && size.y >= cell.y));
    if (!readTiledShapes(source["objectgroup"]["objects"].items(), size, mayFillCell, tile))
        assets.note(
            translate(
                "formats",
                "tileset \"%1\": points and open lines among its collision shapes are left out")
                .arg(numbering.name));
    tile.probability = std::clamp(source["probability"].number(1), 0.0, 1e6);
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
    const bool keepsProportions = source["fillmode"].text() == "preserve-aspect-fit";
    if (source["tilerendersize"].text() == "grid")
        tileset.fit = keepsProportions ? TileFit::Inside : TileFit::Stretch;
    m_properties.readWithClass(source, source["class"].text(), tileset.properties, source.file());

    TiledTileset known{.name = source["name"].text(),
                       .anchor = anchorNamed(source["objectalignment"].text("unspecified")),
                       .folder = QFileInfo(source.file()).absolutePath(),
                       .keepsProportions = keepsProportions};
    if (known.name.empty())
        known.name = "tileset";
    const TilesetSource origin{.file = withRealFolder(source.file()).toStdString(),
                               .item = isEmbedded ? m_embeddedNames.take(known.name) : ""};
    if (!tileset.sprite.empty())
        known.columns = tileset.importedColumns =
            columnsOf(m_assets, source, tileset, known.name, origin);
    for (const MapNode& item : source["tiles"].items())
        if (Tile tile = readTiledTile(m_assets, m_properties, item, known, tileset, m_cell);
            tile != Tile{.id = tile.id})
            tileset.tiles.push_back(std::move(tile));

    tileset.terrainSets = readTiledTerrains(
        source, [&](const MapNode& number) { return requireTileId(known, number); });
    if (hasTerrainProperties(source))
        m_assets.note(
            translate("formats",
                      "tileset \"%1\": the classes and properties of its terrains are left out")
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
    if (const MapNode data = owner["imagedata"]) {
        QByteArray bytes = QByteArray::fromBase64(QByteArray::fromStdString(data.text()));
        QBuffer buffer(&bytes);
        QImageReader reader(&buffer, "png");
        const QImage image = std::max(reader.size().width(), reader.size().height()) <= maxImageSide
                                 ? reader.read()
                                 : QImage();
        if (!image.isNull())
            return assets.addEmbedded(image);
        assets.note(
            translate(
                "formats",
                "an embedded image is left out, since it is no PNG of at most %1 pixels a side")
                .arg(maxImageSide));
    }
    if (owner["image"].text().empty())
        return {};
    const MapNode key = owner["transparentcolor"];
    return assets.addImage(owner["image"].path(),
                           key ? std::optional(key.color({})) : std::nullopt);
}

} // namespace dabble
