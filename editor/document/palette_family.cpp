#include "editor/document/palette_family.h"

#include <charconv>

namespace dabble {
namespace {

constexpr std::string_view colorPathStart = "colors.";

/// Calls `visit(assets, member)` for each kind of asset that holds a list of entities.
template <class P, class Visit> void forEachEntityList(P& project, Visit visit) {
    visit(project.levels, &Level::entities);
    visit(project.prefabs, &Prefab::parts);
}

template <class P, class Visit> void forEachSequenceList(P& project, Visit visit) {
    visit(project.levels, &Level::timelines);
    visit(project.sprites, &Sprite::sequences);
}

/// The name of the sprite's palette. Empty unless the sprite is indexed.
std::string_view paletteUnder(const Project& project, std::string_view sprite) {
    const Sprite* found = findAsset(project.sprites, sprite);
    return found && !found->image->isFullColor() ? std::string_view(found->palette) : "";
}

void renumberPixels(Sprite& sprite, const Renumbering& renumbering) {
    Shared<Image>* untouched =
        sprite.source && sprite.source->untouched ? &*sprite.source->untouched : nullptr;
    for (Shared<Image>* image : {&sprite.image, untouched})
        for (std::uint8_t& index : image ? image->edit().indices() : std::span<std::uint8_t>())
            index = static_cast<std::uint8_t>(renumbering.to[index]);
}

std::optional<std::size_t> keyedIndex(const Track& track) {
    if (!track.property.starts_with(colorPathStart))
        return std::nullopt;
    std::size_t index = 0;
    const char* end = track.property.data() + track.property.size();
    const auto read = std::from_chars(track.property.data() + colorPathStart.size(), end, index);
    return read.ec == std::errc() && read.ptr == end && index < maxPaletteColors
               ? std::optional(index)
               : std::nullopt;
}

/// Pairs of a palette and a colour map that is used in its place.
class PaletteLinks {
public:
    explicit PaletteLinks(const Project& project) : m_project(project) {
        for (const auto& [name, palette] : project.palettes)
            link(palette->variantOf, name);
        forEachEntityList(project, [this](const auto& assets, auto member) {
            for (const auto& entry : assets)
                for (const Shared<Entity>& entity : (*entry.second).*member)
                    addEntity(*entity);
        });
        for (const auto& entry : project.levels)
            addTracks(entry.second->timelines, {});
        for (const auto& [name, sprite] : project.sprites)
            addTracks(sprite->sequences, name);
    }

    std::set<std::pair<std::string_view, std::string_view>> pairs;

private:
    void link(std::string_view palette, std::string_view colorMap) {
        if (m_project.palettes.contains(colorMap) && m_project.palettes.contains(palette))
            pairs.emplace(palette, colorMap);
    }

    void addEntity(const Entity& entity) {
        if (entity.sprite && !entity.sprite->colorMap.empty())
            link(paletteUnder(m_project, entity.sprite->name), entity.sprite->colorMap);
        for (const Emitter& emitter : entity.emitters)
            for (const std::string& colorMap : emitter.colorMap)
                for (const std::string& texture : emitter.texture)
                    link(paletteUnder(m_project, texture), colorMap);
    }

    void addTracks(const std::vector<Sequence>& sequences, std::string_view owner) {
        for (const Sequence& sequence : sequences)
            for (const Track& track : sequence.tracks)
                if (track.property == "sprite.color_map")
                    for (const std::string_view sprite : spritesOf(track, owner))
                        for (const Key& key : track.keys)
                            link(paletteUnder(m_project, sprite), key.text);
    }

    /// The sprites of every entity that the track may target.
    std::set<std::string_view> spritesOf(const Track& track, std::string_view owner) const {
        if (track.target.empty())
            return {owner};
        std::set<std::string_view> sprites;
        forEachEntityList(m_project, [&](const auto& assets, auto member) {
            for (const auto& entry : assets)
                for (const Shared<Entity>& entity : (*entry.second).*member)
                    if (entity->sprite &&
                        (owner.empty() ? entity->id : entity->partName()) == track.target)
                        sprites.insert(entity->sprite->name);
        });
        return sprites;
    }

    const Project& m_project;
};

/// Drops the items whose `index` is dropped.
template <class Item, class Index>
void renumberItems(std::vector<Item>& items, const Renumbering& by, Index index) {
    std::erase_if(items,
                  [&](Item& item) { return by.dropped[static_cast<std::size_t>(index(item))]; });
    for (Item& item : items)
        index(item) = by.to[static_cast<std::size_t>(index(item))];
}

void renumberPalette(Palette& palette, const Renumbering& by) {
    std::vector<Color> colors;
    for (std::size_t i = 0; i < palette.colors.size(); ++i) {
        if (by.dropped[i])
            continue;
        const auto place = static_cast<std::size_t>(by.to[i]);
        colors.resize(std::max(colors.size(), place + 1));
        colors[place] = palette.colors[i];
    }
    palette.colors = std::move(colors);
    std::vector<ColorAnimation> kept;
    for (ColorAnimation& animation : palette.animations) {
        const bool hadNone = animation.indices.empty();
        renumberItems(animation.indices, by, [](int& index) -> int& { return index; });
        if (hadNone || !animation.indices.empty())
            kept.push_back(std::move(animation));
    }
    palette.animations = std::move(kept);
}

void renumberTracks(std::vector<Track>& tracks, const PaletteFamily& family,
                    const Renumbering& by) {
    const auto indexOf = [&](const Track& track) {
        return family.contains(track.palette) ? keyedIndex(track) : std::nullopt;
    };
    std::erase_if(
        tracks, [&](const Track& track) { return indexOf(track) && by.dropped[*indexOf(track)]; });
    for (Track& track : tracks)
        if (const auto index = indexOf(track))
            track.property = std::string(colorPathStart) + std::to_string(by.to[*index]);
}

} // namespace

PaletteFamily familyOf(const Project& project, const std::string& palette) {
    const PaletteLinks links(project);
    PaletteFamily family = {palette};
    for (std::size_t size = 0; std::exchange(size, family.size()) != family.size();)
        for (const auto& [base, colorMap] : links.pairs)
            if (family.contains(base) || family.contains(colorMap))
                family.insert({std::string(base), std::string(colorMap)});
    return family;
}

void renumber(Project& project, const PaletteFamily& family, const Renumbering& renumbering) {
    for (const std::string& name : family)
        renumberPalette(project.palettes.at(name).edit(), renumbering);
    for (auto& [name, sprite] : project.sprites)
        if (family.contains(paletteUnder(project, name)))
            renumberPixels(sprite.edit(), renumbering);
    forEachEntityList(project, [&](auto& assets, auto member) {
        for (auto& [name, asset] : assets)
            for (std::size_t i = 0; i < ((*asset).*member).size(); ++i)
                if (const auto& look = ((*asset).*member)[i]->sprite;
                    look && !look->recolor.empty() &&
                    family.contains(paletteUnder(project, look->name)))
                    renumberItems((asset.edit().*member)[i].edit().sprite->recolor, renumbering,
                                  [](IndexColor& one) -> int& { return one.index; });
    });
    forEachSequenceList(project, [&](auto& assets, auto member) {
        for (auto& [name, asset] : assets) {
            std::vector<Sequence> sequences = (*asset).*member;
            for (Sequence& sequence : sequences)
                renumberTracks(sequence.tracks, family, renumbering);
            if (sequences != (*asset).*member)
                asset.edit().*member = std::move(sequences);
        }
    });
}

std::set<std::size_t> changingIndices(const Project& project, const std::string& palette) {
    std::set<std::size_t> indices;
    const Palette& own = *project.palettes.at(palette);
    for (const ColorAnimation& animation : own.animations)
        for (const std::size_t index : animation.indicesAmong(own.colors.size()))
            indices.insert(index);
    forEachSequenceList(project, [&](const auto& assets, auto member) {
        for (const auto& entry : assets)
            for (const Sequence& sequence : (*entry.second).*member)
                for (const Track& track : sequence.tracks)
                    if (const auto index = keyedIndex(track); index && track.palette == palette)
                        indices.insert(*index);
    });
    return indices;
}

std::vector<Shared<Image>> imagesOf(const Project& project, const PaletteFamily& family) {
    std::vector<Shared<Image>> images;
    for (const auto& [name, sprite] : project.sprites)
        if (family.contains(paletteUnder(project, name)))
            images.push_back(sprite->image);
    return images;
}

PixelCounts countPixels(const std::vector<Shared<Image>>& images) {
    PixelCounts counts{};
    for (const Shared<Image>& image : images)
        for (const std::uint8_t index : image->indices())
            ++counts[index];
    return counts;
}

void setColors(Project& project, const std::string& palette, std::vector<Color> colors) {
    const std::vector<Color> old = project.palettes[palette]->colors;
    for (const std::string& name : old == colors ? PaletteFamily() : familyOf(project, palette)) {
        Palette& other = project.palettes.at(name).edit();
        const std::size_t shared = std::min({old.size(), colors.size(), other.colors.size()});
        for (std::size_t i = 0; other.variantOf == palette && i < shared; ++i)
            if (other.colors[i] == old[i])
                other.colors[i] = colors[i];
        for (std::size_t i = other.colors.size(); i >= old.size() && i < colors.size(); ++i)
            other.colors.push_back(colors[i]);
    }
    project.palettes.at(palette).edit().colors = std::move(colors);
}

} // namespace dabble
