#include "editor/formats/maps/map_assets.h"

#include "core/model/io/file_names.h"
#include "core/model/io/json_writer.h"
#include "core/model/queries/name_uses.h"
#include "core/render/raster/colors.h"
#include "editor/document/edits/asset_edits.h"
#include "editor/document/text.h"
#include "editor/formats/image/colors/strays.h"
#include "editor/formats/image/merging/sprite_merge.h"
#include "editor/formats/image/png.h"
#include "editor/formats/import_names.h"
#include "editor/formats/maps/map_merge.h"
#include "editor/formats/reload/merge_base.h"

#include <QFileInfo>

namespace dabble {

namespace {

bool showsImage(const Project& project, const Sprite& sprite, const QImage& image) {
    const Image& own = *sprite.image;
    const Frame whole{.width = own.width(), .height = own.height()};
    constexpr auto format = QImage::Format_ARGB32_Premultiplied;
    return image.size() == QSize(own.width(), own.height()) &&
           toQImage(colorsOf(own, whole, paletteFor(project, sprite, {})))
                   .convertToFormat(format) == image.convertToFormat(format);
}

/// The opaque colour that the source makes clear, if any.
std::optional<Color> colorKeyOf(const SpriteSource& source) {
    const std::vector<ColorSwap>& swaps = source.colors.swaps;
    const bool hasKey = !swaps.empty() && swaps[0].from.a == 255 && swaps[0].to == Color();
    return hasKey ? std::optional(swaps[0].from) : std::nullopt;
}

/// Whether every tile of `old` has the same picture in `fresh`.
bool extendsTileset(const Tileset& old, const Tileset& fresh) {
    const auto keepsPicture = [&](const Tile& tile) {
        const Tile* found = fresh.find(tile.id);
        const Tile other = found ? *found : Tile();
        return std::tie(tile.sprite, tile.frame, tile.color) ==
               std::tie(other.sprite, other.frame, other.color);
    };
    return std::tie(old.sprite, old.tileSize, old.margin, old.spacing, old.offset) ==
               std::tie(fresh.sprite, fresh.tileSize, fresh.margin, fresh.spacing, fresh.offset) &&
           std::all_of(old.tiles.begin(), old.tiles.end(), keepsPicture);
}

bool isSameItem(const TilesetSource& a, const TilesetSource& b) {
    return a.item == b.item && isSameSource(a.file, b.file);
}

std::string tilesetFrom(const Project& project, const TilesetSource& source,
                        const std::string& preferred) {
    std::string found;
    for (const auto& [name, tileset] : project.tilesets)
        for (const TilesetSource& own : tileset->sources)
            if ((found.empty() || name == preferred) && isSameItem(own, source))
                found = name;
    return found;
}

/// The assets that the level had from its map, and those that these name.
std::set<std::pair<Refers, std::string>> importedAssetsOf(const Project& project,
                                                          const Level& level) {
    std::set<std::pair<Refers, std::string>> assets;
    std::function<void(const NameUse&)> add = [&](const NameUse& use) {
        const Tileset* tileset =
            use.kind == Refers::Tileset ? findAsset(project.tilesets, use.name) : nullptr;
        if (assets.emplace(use.kind, use.name).second && tileset)
            forEachNameUse(View::of(*tileset), add);
    };
    // With no import record, anything that the level's layers show may have come from the map.
    const Level record =
        level.source ? Level{.source = level.source} : Level{.layers = level.layers};
    forEachNameUse(View::of(record), add);
    return assets;
}

std::string digestOfPixels(const QImage& image) {
    const QImage pixels = image.convertToFormat(QImage::Format_ARGB32);
    return shortDigest({reinterpret_cast<const char*>(pixels.constBits()),
                        static_cast<std::size_t>(pixels.sizeInBytes())});
}

std::string digestOfSteps(const Sequence& sequence) {
    return shortDigest(jsonText(View::of(sequence).find("steps")));
}

} // namespace

Project MapAssets::asDefined() const {
    Project project = m_project;
    for (const MapTileset& tileset : m_tilesets)
        project.tilesets[tileset.name] = tileset.defined;
    return project;
}

Vec2 MapAssets::toWorld(Vec2 pixels) const {
    return Vec2(pixels.x, 0 - pixels.y) / m_project.settings.pixelsPerUnit;
}

void MapAssets::noteEarlierImport(const Level& level, const std::string& file) {
    m_earlier.merge(importedAssetsOf(m_project, level));
    if (level.source && !isSameSource(level.source->file, file))
        m_movedFiles = {level.source->file, file};
}

/// Whether the sprite goes with the map to its new file. It stays if another map still shows it.
bool MapAssets::movesWithMap(const std::string& sprite) const {
    return !m_movedFiles.empty() &&
           std::none_of(m_project.levels.begin(), m_project.levels.end(), [&](const auto& entry) {
               const Level& level = *entry.second;
               return level.source && !m_movedFiles.contains(level.source->file) &&
                      importedAssetsOf(m_project, level).contains({Refers::Sprite, sprite});
           });
}

void MapAssets::beginLevel(const std::vector<MapPicture>& earlier) {
    m_earlierPictures.clear();
    for (const MapPicture& picture : earlier)
        m_earlierPictures[{picture.sprite, picture.sequence}] = picture.digest;
}

std::vector<MapPicture> MapAssets::endLevel() {
    std::vector<MapPicture> pictures;
    for (const auto& [key, digest] : std::exchange(m_pictures, {}))
        pictures.push_back({.sprite = key.first, .sequence = key.second, .digest = digest});
    return pictures;
}

std::string MapAssets::freeName(Refers kind, const std::string& wanted) {
    std::string name = freeAssetName(m_project, kind, wanted);
    if (name != safeAssetName(wanted))
        note(translate("formats", "a different \"%1\" is in use, so this one is called \"%2\"")
                 .arg(safeAssetName(wanted))
                 .arg(name));
    return name;
}

std::string MapAssets::addImage(const QString& path, std::optional<Color> key) {
    const auto [entry, isNew] = m_images.try_emplace({path, key.value_or(Color()).argb()});
    std::string& name = entry->second;
    if (!isNew)
        return name;
    SpriteSource source = sourceAt(path);
    source.colors.mode = ColorMode::Lossless;
    if (key)
        source.colors.swaps = {{.from = *key}};
    name = assetFromSource(m_project.sprites, assetNameFor(path), [&](const SpriteSource& own) {
        return !own.numbered && colorKeyOf(own) == colorKeyOf(source) &&
               isSameSource(own.file, source.file);
    });
    try {
        if (name.empty())
            name = importImage(path, source);
        else if (const SpriteSource& own = *m_project.sprites.at(name)->source;
                 own.reload && own.last.digest != digestOf({path}))
            reloadSprite(m_project, name);
        if (const auto& own = m_project.sprites.at(name)->source)
            m_spriteFiles << path << qt(own->file);
    } catch (const Error& error) {
        if (!name.empty()) { // Keep the sprite. Its own reload reports the error.
            m_spriteFiles << path;
            return name;
        }
        name = assetNameFor(path);
        note(translate("formats", "an image is missing until a sprite \"%1\" is imported: %2")
                 .arg(name)
                 .arg(error.what()));
    }
    return name;
}

std::string MapAssets::importImage(const QString& path, const SpriteSource& source) {
    const Artwork artwork = withFilePixels(readArtwork(path));
    for (const std::string& text : artwork.notes)
        note(QFileInfo(path).fileName().toStdString() + ": " + text);
    ImportedSprite imported = convertArtwork(artwork, source);
    std::string name = assetNamedLike(m_project, Refers::Sprite, assetNameFor(path));
    if (const Sprite* old = findAsset(m_project.sprites, name)) {
        // The level's own sprite, whose source has moved with the map.
        if (old->source && m_earlier.contains({Refers::Sprite, name}) &&
            (!QFileInfo::exists(qt(old->source->file)) || movesWithMap(name))) {
            m_project.sprites.at(name).edit().source->file = source.file;
            reloadSprite(m_project, name);
            return name;
        }
        if (!old->source &&
            showsImage(m_project, *old, withSwaps(artwork.sheet, source.colors.swaps))) {
            return name;
        }
    }
    name = freeName(Refers::Sprite, assetNameFor(path));
    addSprite(m_project, name, std::move(imported));
    return name;
}

std::string MapAssets::addEmbedded(const QImage& image) {
    std::string name = "embedded_" + digestOfPixels(image);
    if (!m_project.sprites.contains(name))
        addSprite(m_project, name,
                  convertArtwork(artworkOf(image), {.colors = {.mode = ColorMode::Lossless}}));
    return name;
}

std::string MapAssets::addBackground(const std::string& wanted, const QImage& image) {
    const std::string digest = digestOfPixels(image);
    std::string name = safeAssetName(wanted);
    std::string earlierDigest;
    for (const auto& [key, known] : m_earlierPictures)
        if (key.second.empty())
            std::tie(name, earlierDigest) = std::tie(key.first, known);
    const Sprite* old = findAsset(m_project.sprites, name);
    if (!old || old->source || !m_earlier.contains({Refers::Sprite, name}))
        name = freeName(Refers::Sprite, wanted);
    if (!m_project.sprites.contains(name) || digest != earlierDigest)
        addSprite(m_project, name,
                  convertArtwork(artworkOf(image), {.colors = {.mode = ColorMode::Lossless}}));
    m_pictures[{name, {}}] = digest;
    return name;
}

const Tileset* MapAssets::earlierTileset(const std::string& wanted,
                                         const TilesetSource& source) const {
    const std::string own = tilesetFrom(m_project, source, wanted);
    return findAsset(m_project.tilesets, own.empty() ? safeAssetName(wanted) : own);
}

/// Finds an existing tileset to reuse for a tileset whose source is new to the project.
std::string MapAssets::tilesetToShare(const std::string& wanted, const Tileset& tileset) const {
    const std::set<std::string> claimed = tilesetNames();
    const auto isEarlier = [&](const std::string& name) {
        return m_earlier.contains({Refers::Tileset, name}) && !claimed.contains(name);
    };
    std::string name = assetNamedLike(m_project, Refers::Tileset, safeAssetName(wanted));
    if (const Tileset* old = findAsset(m_project.tilesets, name)) {
        const bool hasOtherSource =
            std::any_of(old->sources.begin(), old->sources.end(), [](const TilesetSource& source) {
                return QFileInfo::exists(qt(source.file));
            });
        if ((!claimed.contains(name) && extendsTileset(*old, tileset)) ||
            (isEarlier(name) && !hasOtherSource && old->sprite == tileset.sprite))
            return name;
    }
    // The tileset may have been renamed, in the project or in the map.
    for (const auto& [other, old] : m_project.tilesets)
        if (isEarlier(other) && !tileset.sprite.empty() && extendsTileset(*old, tileset))
            return other;
    return {};
}

/// If the level's earlier tileset of that name cannot be shared, as when other maps still need its
/// image, this gives a copy for the new source. Collision and other edits then carry over.
std::optional<Tileset> MapAssets::copyOfEarlier(const std::string& wanted, const Tileset& tileset,
                                                const TilesetSource& source) const {
    const std::string name = assetNamedLike(m_project, Refers::Tileset, safeAssetName(wanted));
    const Tileset* earlier = findAsset(m_project.tilesets, name);
    if (!earlier || earlier->sources.empty() || earlier->tileSize != tileset.tileSize ||
        !m_earlier.contains({Refers::Tileset, name}) || tilesetNames().contains(name))
        return std::nullopt;
    Tileset copy = *earlier;
    copy.sources.resize(1);
    std::tie(copy.sources[0].file, copy.sources[0].item) = std::tie(source.file, source.item);
    return copy;
}

const MapAssets::MapTileset& MapAssets::addTileset(const std::string& wanted, Tileset tileset,
                                                   TilesetSource source) {
    std::string name = tilesetFrom(m_project, source, wanted);
    if (name.empty())
        name = tilesetToShare(wanted, tileset);
    const std::optional<Tileset> copy =
        name.empty() ? copyOfEarlier(wanted, tileset, source) : std::nullopt;
    const bool isNew = name.empty() && !copy;
    if (name.empty())
        m_project.tilesets[name = freeName(Refers::Tileset, wanted)] = copy.value_or(tileset);

    Tileset merged = *m_project.tilesets.at(name);
    source.prefix = merged.sources.empty() ? name : merged.sources.front().prefix;
    auto own = std::find_if(merged.sources.begin(), merged.sources.end(),
                            [&](const TilesetSource& other) { return isSameItem(other, source); });
    if (own == merged.sources.end()) // The new source may replace a source that has moved.
        own = std::find_if(
            merged.sources.begin(), merged.sources.end(), [&](const TilesetSource& other) {
                return other.item == source.item &&
                       (!QFileInfo::exists(qt(other.file)) || movesWithMap(merged.sprite));
            });
    const auto index = static_cast<std::size_t>(own - merged.sources.begin());
    const std::optional<Tileset> base =
        own == merged.sources.end() ? std::nullopt : unpackBase<Tileset>(own->base);
    source.base = base == tileset ? own->base : packBase(tileset);
    if (!isNew && base != tileset)
        for (std::string& line :
             describeClashes("tilesets/" + name + ".json", mergeTileset(merged, base, tileset)))
            m_clashes.push_back(std::move(line));
    merged.sources.resize(std::max(merged.sources.size(), index + 1));
    merged.sources[index] = source;
    if (const Sprite* sheet = findAsset(m_project.sprites, merged.sprite))
        for (const std::string& warning : merged.shortfalls(*sheet->image))
            note(translate("formats", "tileset \"%1\": %2").arg(name).arg(warning));
    if (merged != *m_project.tilesets.at(name))
        m_project.tilesets[name] = std::move(merged);
    return m_tilesets.emplace_back(MapTileset{name, source.prefix, std::move(tileset)});
}

std::set<std::string> MapAssets::tilesetNames() const {
    std::set<std::string> names;
    for (const MapTileset& tileset : m_tilesets)
        names.insert(tileset.name);
    return names;
}

std::optional<int> MapAssets::addFrame(const std::string& sprite, Frame area) {
    const auto found = m_project.sprites.find(sprite);
    if (found == m_project.sprites.end())
        return std::nullopt;
    area.width = std::min(area.width, found->second->image->width() - area.x);
    area.height = std::min(area.height, found->second->image->height() - area.y);
    if (area.width < 1 || area.height < 1)
        return std::nullopt;
    const std::vector<Frame>& frames = found->second->frames;
    const auto number =
        std::find_if(frames.begin(), frames.end(),
                     [&](const Frame& frame) {
                         return std::tie(frame.x, frame.y, frame.width, frame.height) ==
                                std::tie(area.x, area.y, area.width, area.height);
                     }) -
        frames.begin();
    if (number == std::ssize(frames))
        found->second.edit().frames.push_back(std::move(area));
    else if (const auto index = static_cast<std::size_t>(number);
             frames[index].boxes.empty() && !area.boxes.empty())
        found->second.edit().frames[index].boxes = area.boxes;
    return static_cast<int>(number);
}

void MapAssets::addSequence(const std::string& sprite, Sequence sequence) {
    const std::pair key(sprite, sequence.name);
    const std::string digest = digestOfSteps(sequence);
    if (!m_pictures.emplace(key, digest).second)
        return;
    Shared<Sprite>& owner = m_project.sprites.at(sprite);
    const Sequence* old = owner->findSequence(sequence.name);
    if (!old) {
        std::vector<Sequence>& all = owner.edit().sequences;
        // An entity that names no sequence plays the first, and must go on showing frame 0.
        if (all.empty())
            all.push_back({.name = "default", .steps = {Step()}});
        all.push_back(std::move(sequence));
        return;
    }
    const auto earlier = m_earlierPictures.find(key);
    if (old->steps == sequence.steps || earlier == m_earlierPictures.end() ||
        earlier->second == digest)
        return;
    const auto index = static_cast<std::size_t>(old - owner->sequences.data());
    if (earlier->second == digestOfSteps(*old))
        owner.edit().sequences[index].steps = std::move(sequence.steps);
    else
        m_clashes.push_back(
            describeClashes("sprites/" + sprite + ".json", {{.path = "sequences." + sequence.name}})
                .front());
}

void MapAssets::note(const std::string& text) {
    if (m_noted.insert(text).second)
        m_notes.push_back(text);
}

} // namespace dabble
