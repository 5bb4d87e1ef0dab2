#pragma once

#include "editor/formats/maps/map_assets.h"
#include "editor/formats/maps/map_names.h"
#include "editor/formats/maps/tiled/tiled_data.h"
#include "editor/formats/maps/tiled/tiled_properties.h"

namespace dabble {

/// One of Tiled's tilesets, once it is in the project.
struct TiledTileset {
    std::string name;
    int columns = tileIdsPerRow; ///< The column count by which the file numbers its tiles.
    /// The point of a tile object that its position gives, as fractions from its top left.
    Vec2 anchor{0, 1};
    const MapAssets::MapTileset* imported = nullptr;
    QString folder{};              ///< The one that its file properties count from.
    bool keepsProportions = false; ///< On an object of another shape.

    /// The id for Tiled's tile `number`. None if the tile lies beyond the range of ids.
    std::optional<int> idOf(std::uint32_t number) const;
};

struct TiledTile {
    const TiledTileset* tileset = nullptr;
    int id = 0;
    Flips flips;
};

class TiledTilesets {
public:
    TiledTilesets(MapAssets& assets, TiledProperties& properties)
        : m_assets(assets), m_properties(properties) {}

    /// Imports an item of a map's `tilesets`. A file comes in once, however often it is named.
    const TiledTileset& add(const MapNode& reference);
    /// Call before the first `add`.
    void setCellSize(Vec2 size) { m_cell = size; }

private:
    TiledTileset read(const MapNode& source, bool isEmbedded);

    MapAssets& m_assets;
    TiledProperties& m_properties;
    std::map<QString, TiledTileset> m_known;
    NamePool m_embeddedNames;
    Vec2 m_cell;
};

/// Tilesets by their first gids.
using GidTable = std::map<Gid, const TiledTileset*>;

/// The result's tileset is null for an empty cell. Throws `Error` at `place` if no tileset has the
/// tile.
TiledTile tileFor(const GidTable& table, Gid gid, const MapNode& place);

/// The sprite for the `image` of a tileset, tile or layer; empty if it has none.
std::string addTiledImage(MapAssets& assets, const MapNode& owner);

} // namespace dabble
