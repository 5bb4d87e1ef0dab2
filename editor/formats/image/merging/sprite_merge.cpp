#include "editor/formats/image/merging/sprite_merge.h"

#include "core/model/schema/problem.h"
#include "editor/document/edits/art/frame_edits.h"
#include "editor/document/edits/art/pixel_edits.h"
#include "editor/document/text.h"
#include "editor/formats/image/colors/kept_reduction.h"
#include "editor/formats/image/colors/palette_merge.h"
#include "editor/formats/image/merging/frame_merge.h"
#include "editor/formats/image/merging/touch_up_merge.h"
#include "editor/formats/image/tags.h"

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

/// An entity that stretches its frame would squash a larger canvas. Its scale makes up for that.
void keepPixelSize(Project& project, const std::string& name, const Sprite& old,
                   const std::vector<int>& numbers) {
    const Sprite& now = *project.sprites.at(name);
    const auto growthFor = [&](const Entity& entity) {
        if (!entity.sprite || entity.sprite->name != name || entity.sprite->fit != Fit::Stretch ||
            !entity.mapObject.empty())
            return Vec2(1, 1);
        const Sequence* sequence = old.sequenceOrFirst(entity.sprite->sequence);
        const std::size_t frame = sequence ? sequence->frameAt(0) : 0;
        const Frame& after = now.frames[static_cast<std::size_t>(std::max(0, numbers[frame]))];
        return Vec2(1.0 * after.width / old.frames[frame].width,
                    1.0 * after.height / old.frames[frame].height);
    };
    const auto rescale = [&](auto& assets, auto member) {
        for (auto& [key, asset] : assets)
            for (std::size_t i = 0; i < ((*asset).*member).size(); ++i)
                if (const Vec2 growth = growthFor(*((*asset).*member)[i]); growth != Vec2(1, 1)) {
                    Vec2& scale = (asset.edit().*member)[i].edit().sprite->scale;
                    scale = {std::min(scale.x * growth.x, 100.0),
                             std::min(scale.y * growth.y, 100.0)};
                }
    };
    rescale(project.levels, &Level::entities);
    rescale(project.prefabs, &Prefab::parts);
}

/// Brings `fresh` into the indices of the palette that `old` has, if that can go on.
bool continuePalette(const Project& project, const std::string& name, ImportedSprite& fresh,
                     SpriteMerge& report) {
    const Sprite& old = *project.sprites.at(name);
    Sprite& sprite = fresh.sprite;
    const Palette* own = continuedPalette(project, old, sprite.source->colors, sprite.palette);
    if (!own || sprite.image->isFullColor())
        return false;
    if (const std::size_t count = keepReduction(old, *own, fresh); count > 0)
        report.notes.push_back(
            translate("formats",
                      "pixels whose new colours were replaced by the nearest in the palette: %1")
                .count(count));
    Palette palette = *own;
    sprite.image = mergePalette(old, fresh, palette, sharesPalette(project, name, old.palette));
    sprite.palette = old.palette;
    fresh.palette = std::move(palette);
    return true;
}

void reportPixels(const std::string& name, const MergedPixels& pixels, SpriteMerge& report) {
    if (pixels.kept > 0)
        report.notes.push_back(translate("formats", "pixels that were drawn here and are kept: %1")
                                   .count(pixels.kept));
    if (pixels.lost > 0)
        report.clashes.push_back(Problem{
            "sprites/" + name + ".json",
            QString("%1, %2").arg(pixels.firstLost.x()).arg(pixels.firstLost.y()).toStdString(),
            translate("formats",
                      "pixels changed both here and in the source: %1; the source's stay")
                .count(pixels.lost)}
                                     .text());
}

} // namespace

SpriteMerge reloadSprite(Project& project, const std::string& name, const JobProgress& progress) {
    const Shared<Sprite> old = project.sprites.at(name);
    const SpriteSource& source = *old->source;
    Artwork artwork = readArtwork(qt(source.file), source.numbered, progress);
    if (std::ranges::any_of(project.tilesets, [&](const auto& entry) {
            return entry.second->sprite == name && !entry.second->sources.empty();
        }))
        artwork = withFilePixels(std::move(artwork));
    try {
        ImportedSprite fresh =
            convertArtwork(artwork, source,
                           colorsForMerging(project, name, source.colors, old->palette), progress);
        if (source.colors.mode == ColorMode::OntoPalette)
            fresh.sprite.palette = old->palette;
        return mergeSprite(project, name, std::move(fresh));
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

SpriteMerge mergeSprite(Project& project, const std::string& name, ImportedSprite fresh) {
    const Shared<Sprite> old = project.sprites.at(name);
    const SourceState& given = old->source->last;
    Sprite& sprite = fresh.sprite;
    SpriteMerge report;
    const bool isRecut = old->source->slices != sprite.source->slices;
    Shared<Image> ours = old->image;
    SourceSheet last{untouchedImageOf(*old), givenFramesOf(*old)};
    // A file that was edited by hand may list frames that its sheet lacks.
    for (Frame& frame : last.frames)
        frame = croppedTo(std::move(frame), *last.image);
    if (!continuePalette(project, name, fresh, report) &&
        !(ours->isFullColor() && sprite.image->isFullColor())) {
        const Palette* palette = findAsset(project.palettes, old->palette);
        for (Shared<Image>* image : {&ours, &last.image})
            *image = convertedLike(**image, palette ? palette->colors : std::vector<Color>(),
                                   *sprite.image, fresh.palette.colors);
    }
    const SourceSheet now{sprite.image, sprite.frames};
    const FrameMatch match = matchFrames(last, now, fresh.palette.colors);
    MergedFrames frames = mergeFrames(old->frames, last, now, match);
    for (const std::string& box : frames.clashes)
        report.clashes.push_back(
            Problem{"sprites/" + name + ".json", box,
                    translate("formats", "changed both here and in the source; yours stays")}
                .text());

    Sprite merged = *old;
    merged.image = sprite.image;
    merged.palette = sprite.palette;
    merged.frames = std::move(frames.frames);
    merged.sequences =
        mergeSequences(old->sequences, given.sequences, sprite.sequences, frames.numbers);
    if (old->directions == directionsOf(given.sequences))
        merged.directions = sprite.directions;
    if (borderOf(old->nineSlice) == (given.border.empty() ? borderOf({}) : given.border)) {
        merged.nineSlice = sprite.nineSlice;
        merged.nineSlice.repeats = old->nineSlice.repeats;
    }
    merged.source = std::move(sprite.source);
    if (!given.layout.empty())
        merged.source->last.layout = now.frames;
    if (old->source->untouched) {
        MergedPixels pixels = mergeTouchUps(*ours, last, now, isRecut ? FrameMatch() : match,
                                            given.digest != merged.source->last.digest);
        reportPixels(name, pixels, report);
        if (pixels.image != *now.image) {
            rememberUntouched(merged);
            merged.image = std::move(pixels.image);
        }
    }
    addSprite(project, name, {std::move(merged), std::move(fresh.palette), true, true});
    renumberTiles(project, name, frames.numbers.ours);
    if (!isRecut)
        keepPixelSize(project, name, *old, frames.numbers.ours);
    return report;
}

} // namespace dabble
