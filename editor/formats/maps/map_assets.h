#pragma once

#include "core/model/project.h"
#include "editor/formats/art/artwork.h"

#include <QSet>
#include <deque>
#include <functional>
#include <set>

namespace dabble {

/// Adds to a project the sprites and tilesets that a map needs. One that came from the same file is
/// merged, one with the same pictures is shared, and any other keeps its name: the new one then
/// gets a number.
class MapAssets {
public:
    explicit MapAssets(Project& project) : m_project(project) {}

    const Project& project() const { return m_project; }
    /// From a map's pixels.
    Vec2 toWorld(Vec2 pixels) const;

    /// Takes note of what an earlier import of the map gave this level. Call it for each level that
    /// is to be merged, before any is read.
    void noteEarlierImport(const Level& level);
    /// Call these around reading a level. `earlier` is its record of the last import.
    void beginLevel(const std::vector<MapPicture>& earlier);
    std::vector<MapPicture> endLevel();

    /// The name of the file's sprite. If the file cannot be read that is noted, and the name is the
    /// one that importing it later will give. `key` is a colour to make clear.
    std::string addImage(const QString& path, std::optional<Color> key = {});
    /// A level's background, which has no file of its own.
    std::string addBackground(const std::string& wanted, const QImage& image);

    /// A tileset as the map defines it, without what was set on it here.
    struct MapTileset {
        std::string name;   ///< In the project.
        std::string prefix; ///< See `TilesetSource`.
        Tileset defined;
    };
    /// `source` has the file that defines it, and which of that file's tilesets it is.
    const MapTileset& addTileset(const std::string& wanted, Tileset tileset, TilesetSource source);
    /// The project's tileset that came from `source`, or else the one called `wanted`, or else
    /// null.
    const Tileset* earlierTileset(const std::string& wanted, const TilesetSource& source) const;
    std::set<std::string> tilesetNames() const;

    /// The number of the sprite's frame over `area`, cut to its image, which is added if need be.
    /// None if the sprite is missing or has no such pixels.
    std::optional<int> addFrame(const std::string& sprite, Frame area);
    /// One of the same name takes the new steps, unless it was retimed here.
    void addSequence(const std::string& sprite, Sequence sequence);

    /// The same text is kept only once.
    void note(const std::string& text);
    const std::vector<std::string>& notes() const { return m_notes; }
    const std::vector<std::string>& clashes() const { return m_clashes; }
    /// The images that are sprites' sources, and so are watched as those.
    const QSet<QString>& spriteFiles() const { return m_spriteFiles; }

private:
    std::string importImage(const QString& path, const SpriteSource& source);
    std::string tilesetToShare(const std::string& wanted, const Tileset& tileset) const;
    std::string freeName(Refers kind, const std::string& wanted);

    Project& m_project;
    std::set<std::pair<Refers, std::string>>
        m_earlier; ///< What the merged levels had from the map.
    std::map<std::pair<QString, std::uint32_t>, std::string> m_images; ///< By path and key.
    std::deque<MapTileset> m_tilesets;
    using Pictures = std::map<std::pair<std::string, std::string>, std::string>;
    Pictures m_earlierPictures; ///< Digests by sprite and sequence.
    Pictures m_pictures;
    QSet<QString> m_spriteFiles;
    std::set<std::string> m_noted;
    std::vector<std::string> m_notes;
    std::vector<std::string> m_clashes;
};

/// One of a file's levels, which is read once it is known where it goes.
struct MapLevel {
    struct Content {
        Level level;
        std::size_t tiles = 0; ///< As the map counts them, which leaves out an IntGrid's values.
    };

    std::string item; ///< See `MapSource`.
    std::string name;
    /// `base` is what it gave last time, whose objects keep their ids.
    std::function<Content(const Level& base)> read;
};

} // namespace dabble
