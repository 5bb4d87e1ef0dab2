#pragma once

#include "core/model/assets/project.h"
#include "editor/formats/image/artwork.h"

#include <QSet>
#include <deque>
#include <functional>
#include <set>

namespace dabble {

/// Adds to a project the sprites and tilesets that a map needs. An existing asset from the same
/// file is merged, and one with the same pictures is shared. Any other existing asset keeps its
/// name, and the new asset's name gets a number.
class MapAssets {
public:
    explicit MapAssets(Project& project) : m_project(project) {}

    const Project& project() const { return m_project; }
    /// The project with its tilesets as the map defines them.
    Project asDefined() const;
    /// Converts a map's pixels to world units.
    Vec2 toWorld(Vec2 pixels) const;

    /// Records which assets an earlier import of the map gave this level. Call for each level that
    /// is to be merged, before any level is read. `file` is the map's present file.
    void noteEarlierImport(const Level& level, const std::string& file);
    /// Call `beginLevel` and `endLevel` around reading a level. `earlier` is the level's record of
    /// the last import.
    void beginLevel(const std::vector<MapPicture>& earlier);
    std::vector<MapPicture> endLevel();

    /// Imports an image, and returns its sprite's name. An unreadable file adds a note, and returns
    /// the name that a later import will give it. `key` is a colour to make transparent.
    std::string addImage(const QString& path, std::optional<Color> key = {});
    /// A picture that is stored inside the map.
    std::string addEmbedded(const QImage& image);
    /// A level's background, which has no file of its own.
    std::string addBackground(const std::string& wanted, const QImage& image);

    /// A tileset as the map defines it, without the edits made in Dabble.
    struct MapTileset {
        std::string name;   ///< In the project.
        std::string prefix; ///< See `TilesetSource`.
        Tileset defined;
    };
    /// `source` names the file that defines the tileset, and which of that file's tilesets it is.
    const MapTileset& addTileset(const std::string& wanted, Tileset tileset, TilesetSource source);
    /// The project's tileset that came from `source`, or else the one called `wanted`, or else
    /// null.
    const Tileset* earlierTileset(const std::string& wanted, const TilesetSource& source) const;
    std::set<std::string> tilesetNames() const;

    /// The index of the sprite's frame that covers `area`, clipped to the image. Adds the frame if
    /// needed. None if the sprite is missing or `area` is outside its image.
    std::optional<int> addFrame(const std::string& sprite, Frame area);
    /// An existing sequence of the same name takes the new steps, unless it was retimed in Dabble.
    void addSequence(const std::string& sprite, Sequence sequence);

    /// Adds a note for the user. Duplicates are dropped.
    void note(const std::string& text);
    const std::vector<std::string>& notes() const { return m_notes; }
    const std::vector<std::string>& clashes() const { return m_clashes; }
    /// The image files that are sprites' sources, and so are watched through those sprites.
    const QSet<QString>& spriteFiles() const { return m_spriteFiles; }

private:
    std::string importImage(const QString& path, const SpriteSource& source);
    std::string tilesetToShare(const std::string& wanted, const Tileset& tileset) const;
    std::optional<Tileset> copyOfEarlier(const std::string& wanted, const Tileset& tileset,
                                         const TilesetSource& source) const;
    bool movesWithMap(const std::string& sprite) const;
    std::string freeName(Refers kind, const std::string& wanted);

    Project& m_project;
    /// What the merged levels had from the map.
    std::set<std::pair<Refers, std::string>> m_earlier;
    std::set<std::string> m_movedFiles; ///< The map's old and new file, if it has moved.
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

/// One level of a map file. It is read only once its target in the project is known.
struct MapLevel {
    struct Content {
        Level level;
        std::size_t tiles = 0; ///< The map's tile count, not including IntGrid values.
    };

    std::string item; ///< See `MapSource`.
    std::string name;
    /// `base` is the result of the last import, whose objects keep their ids.
    std::function<Content(const Level& base)> read;
};

} // namespace dabble
