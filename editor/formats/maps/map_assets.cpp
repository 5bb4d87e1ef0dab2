#include "editor/formats/maps/map_assets.h"

#include "core/model/schema.h"
#include "core/render/colors.h"
#include "editor/document/names.h"
#include "editor/document/text.h"
#include "editor/formats/art/strays.h"
#include "editor/formats/png.h"
#include "editor/formats/sprite_import.h"

namespace dabble {
namespace {

/// Whether `image` is the sprite's, perhaps with more to the right and below.
bool extendsSprite(const Project& project, const Sprite& sprite, const QImage& image) {
    const Image& old = *sprite.image;
    if (old.width() > image.width() || old.height() > image.height())
        return false;
    const Frame whole{.width = old.width(), .height = old.height()};
    constexpr auto format = QImage::Format_ARGB32_Premultiplied;
    return toQImage(colorsOf(old, whole, paletteFor(project, sprite, {})))
               .convertToFormat(format) ==
           image.copy(0, 0, old.width(), old.height()).convertToFormat(format);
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

} // namespace

MapAssets::MapAssets(Project& project, const std::set<std::string>& levels) : m_project(project) {
    for (const auto& [name, level] : project.levels)
        if (!levels.contains(name))
            markUsed(Refers::Level, name);
}

void MapAssets::markUsed(Refers kind, const std::string& name) {
    if (!m_usedElsewhere.emplace(kind, name).second)
        return;
    const auto visit = [this](const std::string&, const View& view) {
        if (view.type->get && view.property->hints.refers != Refers::Nothing)
            markUsed(view.property->hints.refers, std::get<std::string>(view.value()));
    };
    if (const Level* level = findAsset(m_project.levels, name); level && kind == Refers::Level)
        View::of(*level).walk("", visit);
    if (const Tileset* tileset = findAsset(m_project.tilesets, name);
        tileset && kind == Refers::Tileset)
        View::of(*tileset).walk("", visit);
}

Vec2 MapAssets::toWorld(Vec2 pixels) const {
    return Vec2(pixels.x, 0 - pixels.y) / m_project.settings.pixelsPerUnit;
}

std::string MapAssets::claimName(Refers kind, const std::string& wanted,
                                 const std::function<bool(const std::string&)>& looksTheSame) {
    const std::vector<std::string> existing = m_project.names(kind);
    const std::string first = safeAssetName(wanted);
    std::string name = uniqueName(first, [&](const std::string& candidate) {
        // Names that differ only in case would be one file on some systems.
        const auto other =
            std::find_if(existing.begin(), existing.end(), [&](const std::string& n) {
                return qt(n).compare(qt(candidate), Qt::CaseInsensitive) == 0;
            });
        return other != existing.end() &&
               (*other != candidate || m_claimed.contains({kind, candidate}) ||
                (m_usedElsewhere.contains({kind, candidate}) && !looksTheSame(candidate)));
    });
    if (name != first)
        note(translate("formats", "a different \"%1\" is in use, so this one is called \"%2\"")
                 .arg(first)
                 .arg(name));
    m_claimed.emplace(kind, name);
    return name;
}

std::string MapAssets::addImage(const QString& path, std::optional<Color> key) {
    const auto [entry, isNew] = m_images.try_emplace({path, key.value_or(Color()).argb()});
    if (!isNew)
        return entry->second;
    try {
        SpriteSource source = sourceAt(path);
        if (key)
            source.colors.swaps = {{.from = *key}};
        entry->second = addArtwork(assetNameFor(path), readArtwork(path), std::move(source));
    } catch (const Error& error) {
        entry->second = assetNameFor(path);
        note(translate("formats", "an image is missing until a sprite \"%1\" is imported: %2")
                 .arg(entry->second)
                 .arg(error.what()));
    }
    return entry->second;
}

std::string MapAssets::addSprite(const std::string& wanted, const QImage& image) {
    return addArtwork(wanted, artworkOf(image), {});
}

std::string MapAssets::addArtwork(const std::string& wanted, const Artwork& artwork,
                                  SpriteSource source) {
    const QImage image = withSwaps(artwork.sheet, source.colors.swaps);
    const auto extends = [&](const std::string& name) {
        const Sprite* old = findAsset(m_project.sprites, name);
        return old && extendsSprite(m_project, *old, image);
    };
    std::string name = claimName(Refers::Sprite, wanted, extends);
    source.colors.mode = ColorMode::Lossless;
    ImportedSprite imported = convertArtwork(artwork, source);
    if (m_usedElsewhere.contains({Refers::Sprite, name}) && extends(name))
        imported.sprite.frames = m_project.sprites.at(name)->frames; // Others count on them.
    dabble::addSprite(m_project, name, std::move(imported));
    return name;
}

std::string MapAssets::addTileset(const std::string& wanted, Tileset tileset) {
    std::string name = claimName(Refers::Tileset, wanted, [&](const std::string& other) {
        return extendsTileset(*m_project.tilesets.at(other), tileset);
    });
    if (const Sprite* sheet = findAsset(m_project.sprites, tileset.sprite))
        for (const std::string& warning : tileset.shortfalls(*sheet->image))
            note(translate("formats", "tileset \"%1\": %2").arg(name).arg(warning));
    m_project.tilesets[name] = std::move(tileset);
    return name;
}

std::optional<int> MapAssets::addFrame(const std::string& sprite, Frame area) {
    const auto found = m_project.sprites.find(sprite);
    if (found == m_project.sprites.end())
        return std::nullopt;
    area.width = std::min(area.width, found->second->image->width() - area.x);
    area.height = std::min(area.height, found->second->image->height() - area.y);
    if (area.width < 1 || area.height < 1)
        return std::nullopt;
    std::vector<Frame>& frames = found->second.edit().frames;
    const auto number = std::find(frames.begin(), frames.end(), area) - frames.begin();
    if (number == std::ssize(frames))
        frames.push_back(std::move(area));
    return static_cast<int>(number);
}

void MapAssets::addSequence(const std::string& sprite, Sequence sequence) {
    std::vector<Sequence>& all = m_project.sprites.at(sprite).edit().sequences;
    // Whatever names no sequence plays the first, and must go on showing frame 0.
    if (all.empty())
        all.push_back({.name = "default", .steps = {Step()}});
    const auto old = std::find_if(all.begin(), all.end(),
                                  [&](const Sequence& one) { return one.name == sequence.name; });
    (old == all.end() ? all.emplace_back() : *old) = std::move(sequence);
}

void MapAssets::note(const std::string& text) {
    if (m_noted.insert(text).second)
        m_notes.push_back(text);
}

MapImport MapAssets::finish(std::vector<ImportedLevel> levels) {
    return {std::move(levels), std::move(m_notes)};
}

std::string NamePool::take(const std::string& wanted) {
    std::string name = wanted;
    while (!m_uses.try_emplace(name, 1).second)
        name = wanted + "_" + std::to_string(++m_uses[wanted]);
    return name;
}

std::string asEntityId(std::string wanted) {
    std::replace_if(
        wanted.begin(), wanted.end(), [](char letter) { return !isValidId({&letter, 1}); }, '_');
    return wanted;
}

} // namespace dabble
