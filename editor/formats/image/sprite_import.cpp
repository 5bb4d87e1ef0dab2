#include "editor/formats/image/sprite_import.h"

#include "core/model/io/file_names.h"
#include "core/model/schema/problem.h"
#include "editor/document/edits/asset_edits.h"
#include "editor/document/palette_family.h"
#include "editor/document/storage/real_paths.h"
#include "editor/document/text.h"
#include "editor/formats/image/colors/color_table.h"
#include "editor/formats/image/colors/palette_mapping.h"
#include "editor/formats/image/colors/strays.h"
#include "editor/formats/image/png.h"
#include "editor/formats/image/readers/numbered_frames.h"
#include "editor/formats/image/slicing/slicing.h"
#include "editor/formats/image/tags.h"
#include "editor/formats/import_names.h"

#include <QDir>

namespace dabble {
namespace {

/// `colors`, with a transparent one after them if the image needs it.
std::vector<Color> targetsFor(const QImage& image, std::vector<Color> colors) {
    if (colors.empty())
        throw Error("", "", translate("formats", "the palette to map onto has no colours"));
    if (std::any_of(colors.begin(), colors.end(), [](Color color) { return color.a == 0; }))
        return colors;
    const QImage argb = image.convertToFormat(QImage::Format_ARGB32);
    const std::span pixels = pixelsIn(argb);
    if (std::any_of(pixels.begin(), pixels.end(), [](QRgb color) { return qAlpha(color) < 128; }))
        colors.emplace_back();
    if (colors.size() > maxPaletteColors)
        throw Error("", "",
                    translate("formats", "the image has transparent pixels, but the palette has "
                                         "no transparent colour and no room for one"));
    return colors;
}

/// Indexes the image as `options` say. None for full colour.
std::optional<IndexedImage> indexAsAsked(const QImage& image, const ColorOptions& options,
                                         const std::vector<Color>& colors,
                                         const JobProgress& progress) {
    if (options.mode == ColorMode::Full)
        return std::nullopt;
    if (options.mode == ColorMode::OntoPalette)
        return mapOntoPalette(image, targetsFor(image, colors), options.dither, progress);
    std::optional<IndexedImage> exact = indexExactly(image, options.limit);
    if (exact || options.mode == ColorMode::Lossless)
        return exact;
    return reduceColors(image, options.limit, options.dither, colors, progress);
}

void rememberSource(ImportedSprite& imported, const Artwork& artwork, const SpriteSource& source) {
    Sprite& sprite = imported.sprite;
    SourceState state{.digest = artwork.digest,
                      .frames = static_cast<int>(sprite.frames.size()),
                      .colors = sourceColorsOf(*sprite.image, imported.palette),
                      .sequences = sprite.sequences};
    for (std::size_t i = 0; i < sprite.frames.size(); ++i)
        if (sprite.frames[i].pivot)
            state.pivots.push_back(
                {.frame = static_cast<int>(i), .pivot = *sprite.frames[i].pivot});
    if (std::ranges::any_of(sprite.frames, [](const Frame& frame) { return !frame.boxes.empty(); }))
        state.layout = sprite.frames;
    if (artwork.nineSlice)
        state.border = borderOf(*artwork.nineSlice);
    // Mapping onto a palette gives each pixel its colour by itself, unless errors are passed on.
    if (sprite.source)
        state.picture = sprite.source->last.picture;
    else if (!imported.isExact &&
             (source.colors.mode == ColorMode::Limit || source.colors.dither == Dither::Diffusion))
        state.picture =
            QByteArray::fromStdString(
                encodePng(withSwaps(artwork.sheet, source.colors.swaps), PngEffort::Quick))
                .toBase64()
                .toStdString();
    sprite.source = source;
    sprite.source->last = std::move(state);
    sprite.source->untouched.reset();
}

} // namespace

std::vector<SourceColor> sourceColorsOf(const Image& image, const Palette& palette) {
    std::array<int, maxPaletteColors> pixels{};
    pixels.fill(-1);
    int at = 0;
    for (const std::uint8_t index : image.indices())
        pixels[index] = at++;
    std::vector<SourceColor> colors;
    colors.reserve(palette.colors.size());
    for (const Color color : palette.colors)
        colors.push_back({.pixel = pixels[colors.size()], .color = color});
    return colors;
}

QImage pictureOf(const SourceState& state) {
    return QImage::fromData(QByteArray::fromBase64(QByteArray::fromStdString(*state.picture)),
                            "PNG")
        .convertToFormat(QImage::Format_ARGB32);
}

std::vector<int> borderOf(const NineSlice& slices) {
    return {slices.left, slices.top, slices.right, slices.bottom};
}

std::size_t ImportedSprite::byteSize() const {
    const Image& image = *sprite.image;
    return Image::packedSize(image.width(), image.height(), image.bitsPerPixel()) +
           4 * palette.colors.size();
}

ImportedSprite convertArtwork(const Artwork& artwork, const SpriteSource& source,
                              const std::vector<Color>& colors, const JobProgress& progress) {
    const QImage image = withSwaps(artwork.sheet, source.colors.swaps);
    ImportedSprite imported;
    if (std::optional<IndexedImage> indexed =
            indexAsAsked(image, source.colors, colors, progress)) {
        imported.sprite.image = std::move(indexed->image);
        imported.palette = std::move(indexed->palette);
        imported.isExact = indexed->isExact;
    } else {
        imported.sprite.image = fullColorImage(image);
    }
    resliceSprite(imported, artwork, source, progress);
    return imported;
}

void resliceSprite(ImportedSprite& imported, const Artwork& artwork, const SpriteSource& source,
                   const JobProgress& progress) {
    Sprite& sprite = imported.sprite;
    const bool isCut = artwork.frames.size() == 1 && source.slices.mode != SliceMode::Whole;
    if (isCut) {
        sprite.frames =
            sliceImage(withSwaps(artwork.sheet, source.colors.swaps), source.slices, progress);
        sprite.sequences = sequencesOf(std::vector(sprite.frames.size(), Step().duration));
    } else {
        sprite.frames = artwork.frames;
        sprite.sequences = artwork.sequences;
    }
    imported.isTimed = !isCut && !source.numbered && !sprite.sequences.empty();
    sprite.directions = directionsOf(sprite.sequences);
    sprite.nineSlice = artwork.nineSlice.value_or(NineSlice());
    if (!source.file.empty())
        rememberSource(imported, artwork, source);
}

ImportedSprite convertSprite(const QImage& source, std::optional<int> colorLimit) {
    const ColorOptions colors =
        colorLimit ? ColorOptions{.limit = *colorLimit} : ColorOptions{.mode = ColorMode::Full};
    return convertArtwork(artworkOf(source), {.colors = colors});
}

void addSprite(Project& project, const std::string& name, ImportedSprite imported) {
    Sprite& sprite = imported.sprite;
    const Sprite* old = findAsset(project.sprites, name);
    if (old && old->frames.size() == sprite.frames.size() && !imported.isTimed) {
        sprite.sequences = old->sequences;
        sprite.directions = old->directions;
    }

    if (!sprite.image->isFullColor()) {
        if (sprite.palette.empty()) {
            const bool wasMapped =
                old && old->source && old->source->colors.mode == ColorMode::OntoPalette;
            const bool ownsPalette = old && !old->palette.empty() && !wasMapped &&
                                     !sharesPalette(project, name, old->palette);
            sprite.palette =
                ownsPalette ? old->palette : freeAssetName(project, Refers::Palette, name);
        }
        setColors(project, sprite.palette, std::move(imported.palette.colors));
    }
    project.sprites[name] = std::move(sprite);
}

bool sharesPalette(const Project& project, const std::string& name, const std::string& palette) {
    const Palette* own = findAsset(project.palettes, palette);
    return (own && own->source) ||
           std::any_of(project.sprites.begin(), project.sprites.end(), [&](const auto& entry) {
               return entry.first != name && entry.second->palette == palette;
           });
}

std::string assetNameFor(const QString& path, bool numbered) {
    const QFileInfo file(path);
    QString name = file.completeBaseName();
    if (const std::optional<NumberedName> split = splitNumber(name); split && numbered)
        name = split->stem.isEmpty() ? file.absoluteDir().dirName() : split->stem;
    return safeAssetName(name.toStdString());
}

std::string spriteFromSource(const Project& project, const SpriteSource& source) {
    const QStringList files =
        source.numbered ? numberedSeries(qt(source.file)) : QStringList(qt(source.file));
    return assetFromSource(project.sprites, assetNameFor(qt(source.file), source.numbered),
                           [&](const SpriteSource& own) {
                               return own.numbered == source.numbered &&
                                      std::any_of(
                                          files.begin(), files.end(), [&](const QString& file) {
                                              return isSameSource(own.file, file.toStdString());
                                          });
                           });
}

SpriteSource sourceAt(const QString& path) {
    return {.file = withRealFolder(path).toStdString()};
}

} // namespace dabble
