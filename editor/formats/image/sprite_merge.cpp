#include "editor/formats/image/sprite_merge.h"

#include "core/model/schema/problem.h"
#include "editor/document/text.h"
#include "editor/formats/image/colors/palette_merge.h"
#include "editor/formats/image/sequence_merge.h"
#include "editor/formats/image/tags.h"

#include <QHash>

namespace dabble {
namespace {

/// The sprite's palette, if a conversion with these options can go on using it.
const Palette* continuedPalette(const Project& project, const Sprite& old,
                                const ColorOptions& options, const std::string& mappedOnto) {
    const ColorOptions& last = old.source->colors;
    const bool isAlike = last.mode == options.mode && last.limit == options.limit &&
                         (options.mode != ColorMode::OntoPalette || mappedOnto == old.palette);
    return isAlike && !old.image->isFullColor() ? findAsset(project.palettes, old.palette)
                                                : nullptr;
}

std::vector<std::size_t> pictureHashes(const Image& image, std::span<const Frame> frames) {
    std::vector<std::size_t> hashes;
    for (const Frame& frame : frames) {
        std::size_t hash = 0;
        const auto width = static_cast<std::size_t>(frame.width);
        for (int y = frame.y; y < frame.y + frame.height; ++y) {
            const std::size_t at = image.offset(frame.x, y);
            hash = image.isFullColor() ? qHashBits(&image.colors()[at], 4 * width, hash)
                                       : qHashBits(&image.indices()[at], width, hash);
        }
        hashes.push_back(hash);
    }
    return hashes;
}

/// Each old frame's new number, or -1. Frames are matched by their pictures, so that inserting a
/// frame does not shift timings onto its neighbours.
std::vector<int> followFrames(const std::vector<std::size_t>& old,
                              const std::vector<std::size_t>& fresh) {
    std::vector<int> numbers(old.size(), -1);
    std::vector<bool> isTaken(fresh.size());
    const auto pair = [&](std::size_t from, std::size_t to) {
        numbers[from] = static_cast<int>(to);
        isTaken[to] = true;
    };
    const std::size_t fewer = std::min(old.size(), fresh.size());
    std::size_t head = 0;
    for (; head < fewer && (old[head] == fresh[head] || old.size() == fresh.size()); ++head)
        pair(head, head);
    for (std::size_t i = 1; head + i <= fewer && old[old.size() - i] == fresh[fresh.size() - i];
         ++i)
        pair(old.size() - i, fresh.size() - i);

    std::multimap<std::size_t, std::size_t> unpaired;
    for (std::size_t to = 0; to < fresh.size(); ++to)
        if (!isTaken[to])
            unpaired.emplace(fresh[to], to);
    for (std::size_t from = 0; from < old.size(); ++from)
        if (const auto same = unpaired.lower_bound(old[from]);
            numbers[from] < 0 && same != unpaired.end() && same->first == old[from])
            pair(from, unpaired.extract(same).mapped());

    // An unmatched frame counts as redrawn if the slot after the previous frame is free.
    std::size_t next = 0;
    for (std::size_t from = 0; from < old.size(); ++from) {
        if (numbers[from] < 0 && next < fresh.size() && !isTaken[next])
            pair(from, next);
        if (numbers[from] >= 0)
            next = static_cast<std::size_t>(numbers[from]) + 1;
    }
    return numbers;
}

/// Gives `fresh` the pivots and frames that were added in Dabble. Returns the old frames' new
/// numbers.
std::vector<int> mergeFrames(const Sprite& old, Sprite& fresh) {
    const SourceState& last = old.source->last;
    const std::size_t given = std::min(static_cast<std::size_t>(last.frames), old.frames.size());
    std::vector<int> numbers =
        followFrames(pictureHashes(*old.image, std::span(old.frames).first(given)),
                     pictureHashes(*fresh.image, fresh.frames));

    std::map<std::size_t, std::optional<Vec2>> lastPivots;
    for (const SourcePivot& pivot : last.pivots)
        lastPivots[static_cast<std::size_t>(pivot.frame)] = pivot.pivot;
    for (std::size_t i = 0; i < given; ++i)
        if (numbers[i] >= 0)
            if (Frame& frame = fresh.frames[static_cast<std::size_t>(numbers[i])];
                frame.pivot == lastPivots[i])
                frame.pivot = old.frames[i].pivot;

    for (Frame frame : std::span(old.frames).subspan(given)) {
        if (fresh.frames.size() == maxFrames)
            break;
        frame.x = std::min(frame.x, fresh.image->width() - 1);
        frame.y = std::min(frame.y, fresh.image->height() - 1);
        frame.width = std::min(frame.width, fresh.image->width() - frame.x);
        frame.height = std::min(frame.height, fresh.image->height() - frame.y);
        numbers.push_back(static_cast<int>(fresh.frames.size()));
        fresh.frames.push_back(std::move(frame));
    }
    return numbers;
}

} // namespace

void reloadSprite(Project& project, const std::string& name, const JobProgress& progress) {
    const Shared<Sprite> old = project.sprites.at(name);
    const SpriteSource& source = *old->source;
    const Artwork artwork = readArtwork(qt(source.file), source.numbered, progress);
    try {
        ImportedSprite fresh =
            convertArtwork(artwork, source,
                           colorsForMerging(project, name, source.colors, old->palette), progress);
        if (source.colors.mode == ColorMode::OntoPalette)
            fresh.sprite.palette = old->palette;
        mergeSprite(project, name, std::move(fresh));
    } catch (const Error& error) {
        throw error.within(source.file);
    }
}

std::vector<Color> colorsForMerging(const Project& project, const std::string& name,
                                    const ColorOptions& options, const std::string& palette) {
    const Sprite& old = *project.sprites.at(name);
    if (const Palette* own = continuedPalette(project, old, options, palette))
        return colorsToKeep(old, *own);
    const Palette* target = findAsset(project.palettes, palette);
    return target && options.mode == ColorMode::OntoPalette ? target->colors : std::vector<Color>();
}

void mergeSprite(Project& project, const std::string& name, ImportedSprite fresh) {
    const Shared<Sprite> old = project.sprites.at(name);
    Sprite& sprite = fresh.sprite;
    if (const Palette* own = continuedPalette(project, *old, sprite.source->colors, sprite.palette);
        own && !sprite.image->isFullColor()) {
        Palette palette = *own;
        sprite.image =
            mergePalette(*old, fresh, palette, sharesPalette(project, name, old->palette));
        sprite.palette = old->palette;
        fresh.palette = std::move(palette);
    }
    const std::vector<int> numbers = mergeFrames(*old, sprite);

    Sprite merged = *old;
    merged.image = sprite.image;
    merged.palette = sprite.palette;
    merged.frames = std::move(sprite.frames);
    merged.sequences =
        mergeSequences(old->sequences, old->source->last.sequences, sprite.sequences, numbers);
    if (old->directions == directionsOf(old->source->last.sequences))
        merged.directions = sprite.directions;
    merged.source = std::move(sprite.source);
    addSprite(project, name, {std::move(merged), std::move(fresh.palette), true, true});
}

} // namespace dabble
