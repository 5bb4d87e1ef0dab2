#pragma once

#include "editor/formats/maps/map_names.h"
#include "editor/formats/maps/tiled/tiled_tilesets.h"

namespace dabble {

/// The id of an object or a layer, as text. Empty if it has none.
std::string tiledIdOf(const MapNode& node);

/// Turns the objects of one map into entities.
class TiledObjects {
public:
    TiledObjects(MapAssets& assets, TiledProperties& properties, TiledTilesets& tilesets,
                 const GidTable& gids, ObjectIds names)
        : m_assets(assets), m_properties(properties), m_tilesets(tilesets), m_gids(gids),
          m_names(std::move(names)) {}

    /// `offset` is the offset of the object's layer, in world units.
    Entity read(const MapNode& object, Vec2 offset);

    /// Makes the properties that refer to objects hold their entities' ids. Call it last.
    void resolveReferences(Level& level) const;

private:
    /// An object, and the template that supplies whatever it does not.
    struct Source {
        MapNode own;
        MapNode inherited;

        MapNode operator[](const std::string& key) const {
            return own[key] ? own[key] : inherited[key];
        }
    };

    MapNode templateOf(const MapNode& object);
    TiledTile tileOf(const MapNode& object, const MapNode& pattern);
    /// Returns the picture's size in pixels.
    Vec2 addPicture(const TiledTile& tile, Entity& entity);
    /// Returns the pixels that the shape covers, from the object's position.
    Bounds addShape(const Source& source, Entity& entity);
    void addProperties(const Source& source, Entity& entity);

    MapAssets& m_assets;
    TiledProperties& m_properties;
    TiledTilesets& m_tilesets;
    const GidTable& m_gids;
    ObjectIds m_names;
    std::map<QString, MapNode> m_templates;
    std::map<std::string, std::string> m_ids; ///< Entity ids by Tiled's object id.
};

} // namespace dabble
