#pragma once

#include "editor/formats/art/artwork.h"
#include "editor/formats/map_import.h"

#include <set>

namespace dabble {

/// Adds what imported levels need to a project. An asset of the same name is replaced, unless that
/// would change how some other level looks: then the new one gets another name.
class MapAssets {
public:
    /// `levels` are those that the import replaces.
    MapAssets(Project& project, const std::set<std::string>& levels);

    const Project& project() const { return m_project; }
    /// From a map's pixels.
    Vec2 toWorld(Vec2 pixels) const;

    /// The name of the file's sprite. If the file cannot be read that is noted, and the name is the
    /// one that importing it later will give. `key` is a colour to make clear.
    std::string addImage(const QString& path, std::optional<Color> key = {});
    std::string addSprite(const std::string& wanted, const QImage& image);
    std::string addTileset(const std::string& wanted, Tileset tileset);

    /// The number of the sprite's frame over `area`, cut to its image, which is added if need be.
    /// None if the sprite is missing or has no such pixels.
    std::optional<int> addFrame(const std::string& sprite, Frame area);
    /// Replaces one of the same name.
    void addSequence(const std::string& sprite, Sequence sequence);

    /// The same text is kept only once.
    void note(const std::string& text);
    MapImport finish(std::vector<ImportedLevel> levels);

private:
    using Asset = std::pair<Refers, std::string>;
    std::string addArtwork(const std::string& wanted, const Artwork& artwork, SpriteSource source);
    void markUsed(Refers kind, const std::string& name);
    std::string claimName(Refers kind, const std::string& wanted,
                          const std::function<bool(const std::string&)>& looksTheSame);

    Project& m_project;
    std::set<Asset> m_usedElsewhere;
    std::set<Asset> m_claimed;
    std::map<std::pair<QString, std::uint32_t>, std::string> m_images; ///< By path and key.
    std::set<std::string> m_noted;
    std::vector<std::string> m_notes;
};

/// Hands out ids or layer names, each once.
class NamePool {
public:
    std::string take(const std::string& wanted);

private:
    std::map<std::string, int> m_uses;
};

/// `wanted` without what an entity's id may not hold.
std::string asEntityId(std::string wanted);

} // namespace dabble
