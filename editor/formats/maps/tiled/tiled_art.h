#pragma once

#include "editor/formats/maps/tiled/tiled_data.h"
#include "editor/formats/maps/tiled/tiled_export.h"

#include <QImage>
#include <nlohmann/json.hpp>

namespace dabble {

/// The tilesets, images and properties of one level, as Tiled's JSON has them.
class TiledArt {
public:
    /// Images and notes go into `result`.
    TiledArt(const Project& project, const std::string& level, TiledExport& result);

    /// 0 for a tile that has no picture.
    Gid gidOf(const Layer& layer, Cell cell);
    /// The gid of a sprite's frame, in a collection tileset that holds the entities' frames.
    Gid gidOf(const std::string& sprite, std::size_t frame, const std::string& colorMap);
    nlohmann::json tilesets() const;

    /// Returns null, and adds a note, if the sprite is missing.
    const Sprite* findSprite(const std::string& name);
    /// Adds an image of the sprite's frame to the export, and sets the image keys of `owner`.
    void addFrame(nlohmann::json& owner, const std::string& sprite, std::size_t frame,
                  const std::string& colorMap = {});
    /// The property `class` goes under `classKey`, unless that is empty.
    void addProperties(nlohmann::json& owner, const CustomProperties& properties,
                       const char* classKey = "class") const;
    /// The tileset and the id of the tile that an imported object shows.
    std::optional<std::pair<std::string, int>> tileShownBy(const Appearance& look) const;
    /// Converts world units to the map's pixels.
    Vec2 toPixels(Vec2 world) const;
    /// The same for a place, which `shift` moves.
    Vec2 toPlace(Vec2 world) const { return toPixels(world) + shift; }
    /// An entity from a Tiled map keeps its object's id.
    int objectIdOf(const std::string& entity) const { return m_objectIds.at(entity); }
    void note(const std::string& text);

    Vec2 shift; ///< Where the level's origin is on the map, in pixels.
    int nextObjectId = 1;

private:
    struct Numbering {
        Gid first = 0;
        int columns = tileIdsPerRow;
        int rows = tileIdsPerRow;

        std::optional<int> numberOf(int id) const;
    };

    void addTileset(const std::string& name, Vec2 cellSize);
    void addSheet(nlohmann::json& json, const std::string& name, const Tileset& tileset,
                  Numbering& numbering);
    /// A grid large enough for the tiles in use, even if the tileset's sheet has shrunk or gone.
    std::pair<int, int> gridInUse(const std::string& name, const Tileset& tileset) const;
    QImage imageOf(const Sprite& sprite, const Frame& area, const std::string& colorMap);
    nlohmann::json tileJson(const Tile& tile, const Numbering& numbering, Vec2 size) const;
    void addImage(nlohmann::json& owner, const std::string& name, const QImage& image);

    const Project& m_project;
    std::string m_level;
    TiledExport& m_result;
    std::map<std::string, int> m_objectIds;
    std::map<std::string, Numbering> m_numberings;
    std::map<std::tuple<std::string, std::size_t, std::string>, Gid> m_frames;
    nlohmann::json m_tilesets = nlohmann::json::array();
    nlohmann::json m_frameTiles = nlohmann::json::array();
    Gid m_nextGid = 1;
};

/// `#aarrggbb`
std::string tiledColor(Color color);

/// Tiled's three flags, to add to a gid.
Gid tiledFlips(Flips flips);

} // namespace dabble
