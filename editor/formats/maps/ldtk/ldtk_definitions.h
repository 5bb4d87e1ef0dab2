#pragma once

#include "editor/formats/maps/map_assets.h"
#include "editor/formats/maps/map_node.h"

namespace dabble {

/// The definitions that the levels of an LDtk project share. A tileset is imported on first use.
class LdtkDefinitions {
public:
    LdtkDefinitions(MapAssets& assets, MapNode definitions)
        : m_assets(assets), m_definitions(std::move(definitions)) {}

    /// Null for the icons that are built into LDtk.
    const MapAssets::MapTileset* tileset(const MapNode& uid);
    /// The name of the tileset that has an IntGrid's values as plain colours, and the rules that
    /// read them.
    std::string values(const MapNode& layerUid);
    /// Absent if the project has no such definition.
    MapNode entity(const MapNode& uid);
    MapNode find(const std::string& kind, const MapNode& uid) const;
    /// A path counts from the project's file, even in a level that has a file of its own.
    QString pathOf(const MapNode& node) const;

private:
    TilesetSource originOf(const MapNode& uid) const;
    /// The width of a tileset in tiles, by which LDtk numbers them.
    int columnsOf(const MapNode& uid) const;
    const MapAssets::MapTileset* readTileset(const MapNode& uid);
    const MapAssets::MapTileset* readValues(const MapNode& layerUid);

    MapAssets& m_assets;
    MapNode m_definitions;
    std::map<int, const MapAssets::MapTileset*> m_tilesets; ///< By uid.
    std::map<double, MapNode> m_entities;                   ///< By uid.
};

} // namespace dabble
