#include "editor/formats/maps/ldtk/ldtk_definitions.h"

#include "editor/document/edits/layer_edits.h"
#include "editor/document/storage/real_paths.h"
#include "editor/document/text.h"
#include "editor/formats/maps/ldtk/ldtk_rules.h"
#include "editor/formats/maps/tiled/tiled_properties.h"

#include <QDir>

namespace dabble {

const MapAssets::MapTileset* LdtkDefinitions::tileset(const MapNode& uid) {
    const int key = uid.whole(0, INT_MAX);
    if (!m_tilesets.contains(key))
        m_tilesets.emplace(key, readTileset(uid));
    return m_tilesets.at(key);
}

std::string LdtkDefinitions::values(const MapNode& layerUid) {
    const int key = -1 - layerUid.whole(0, INT_MAX); // Apart from the keys of tilesets.
    if (!m_tilesets.contains(key))
        m_tilesets.emplace(key, readValues(layerUid));
    return m_tilesets.at(key)->name;
}

int LdtkDefinitions::columnsOf(const MapNode& uid) const {
    const MapNode source = find("tilesets", uid);
    const double pitch =
        std::max(1.0, source["tileGridSize"].number() + source["spacing"].number());
    return static_cast<int>(std::clamp<double>(
        std::ceil((source["pxWid"].number() - 2 * source["padding"].number()) / pitch), 1,
        tileIdsPerRow));
}

const MapAssets::MapTileset* LdtkDefinitions::readTileset(const MapNode& uid) {
    const MapNode source = find("tilesets", uid);
    const std::string name = source["identifier"].text();
    if (!source["relPath"]) {
        m_assets.note(
            translate("formats", "tileset \"%1\" has no file, so its pictures are left out")
                .arg(name));
        return nullptr;
    }
    const int side = source["tileGridSize"].whole(1, maxImageSide);
    Tileset tileset{.sprite = m_assets.addImage(source["relPath"].path()),
                    .tileSize = Vec2(side, side),
                    .margin = source["padding"].whole(0, maxImageSide, 0),
                    .spacing = source["spacing"].whole(0, maxImageSide, 0)};
    const int columns = columnsOf(uid);
    const auto propertiesOf = [&](const MapNode& id) -> CustomProperties& {
        const int number = id.whole(0, maxTileId);
        return editTile(tileset,
                        std::min(maxTileId, number / columns * tileIdsPerRow + number % columns))
            .properties;
    };
    for (const MapNode& tag : source["enumTags"].items())
        for (const MapNode& id : tag["tileIds"].items())
            setProperty(propertiesOf(id), {.name = tag["enumValueId"].text(), .flag = true});
    for (const MapNode& entry : source["customData"].items())
        setProperty(propertiesOf(entry["tileId"]), {.name = "data", .text = entry["data"].text()});
    return &m_assets.addTileset(name, std::move(tileset), originOf(uid));
}

const MapAssets::MapTileset* LdtkDefinitions::readValues(const MapNode& layerUid) {
    const MapNode source = find("layers", layerUid);
    Tileset tileset;
    for (const MapNode& value : source["intGridValues"].items()) {
        // Before LDtk 0.9, the values were only counted.
        const int place = static_cast<int>(tileset.tiles.size()) + 1;
        tileset.tiles.push_back({.id = value["value"].whole(0, maxTileId, place),
                                 .color = value["color"].color(white),
                                 .group = value["groupUid"].whole(0, maxRuleValue, 0)});
        setPropertyFromJson(tileset.tiles.back().properties, "name", value["identifier"]);
    }
    for (const MapNode& layer : m_definitions["layers"].items()) {
        const MapNode reads =
            layer[layer["type"].text() == "AutoLayer" ? "autoSourceLayerDefUid" : "uid"];
        const MapNode art = layer[layer["tilesetDefUid"] ? "tilesetDefUid" : "autoTilesetDefUid"];
        if (reads && reads.number() == layerUid.number() && art &&
            !layer["autoRuleGroups"].items().empty())
            tileset.ruleSets.push_back(readLdtkRules(layer, columnsOf(art)));
    }
    return &m_assets.addTileset(source["identifier"].text() + "_values", std::move(tileset),
                                originOf(layerUid));
}

MapNode LdtkDefinitions::entity(const MapNode& uid) {
    if (m_entities.empty())
        for (const MapNode& item : m_definitions["entities"].items())
            m_entities.emplace(item["uid"].number(), item);
    const auto found = m_entities.find(uid.number());
    return found == m_entities.end() ? m_definitions["no entity"] : found->second;
}

MapNode LdtkDefinitions::find(const std::string& kind, const MapNode& uid) const {
    for (const MapNode& item : m_definitions[kind].items())
        if (item["uid"].number() == uid.number())
            return item;
    uid.refuse(translate("formats", "the project defines nothing with this uid"));
}

TilesetSource LdtkDefinitions::originOf(const MapNode& uid) const {
    return {.file = withRealFolder(m_definitions.file()).toStdString(),
            .item = std::to_string(uid.whole(0, INT_MAX))};
}

QString LdtkDefinitions::pathOf(const MapNode& node) const {
    return QDir::cleanPath(
        QFileInfo(m_definitions.file()).dir().filePath(qt(node.text()).replace('\\', '/')));
}

} // namespace dabble
