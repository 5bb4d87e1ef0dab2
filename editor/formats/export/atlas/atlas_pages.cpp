#include "editor/formats/export/atlas/atlas_pages.h"

#include "core/model/schema/problem.h"
#include "core/render/raster/colors.h"
#include "editor/formats/export/atlas/packing.h"
#include "editor/formats/export/atlas/sequence_timing.h"
#include "editor/formats/image/png.h"
#include "editor/formats/image/slicing/visible_bounds.h"

#include <unordered_map>

namespace dabble {

namespace {

/// The trimmed pixels of one frame.
struct Cutout {
    QImage pixels;
    QPoint inset;
};

struct CutSprite {
    std::string name;
    const Sprite* sprite;
    std::vector<Cutout> frames;
    double tempo;
};

/// A palette of all 256 indices, each as opaque as it is in the palette `name` or in any variant. A
/// shader may show an indexed page in any of those, so only what is clear in all can be trimmed.
Palette coverageOf(const Project& project, const std::string& name) {
    Palette coverage{.colors = std::vector<Color>(maxPaletteColors, Color::fromArgb(0))};
    for (const auto& [other, palette] : project.palettes)
        if (other == name || palette->variantOf == name)
            for (std::size_t i = 0; i < palette->colors.size(); ++i)
                coverage.colors[i].a = std::max(coverage.colors[i].a, palette->colors[i].a);
    return coverage;
}

/// The index that fills the gaps between frames: a clear one, unless the palette has none.
uint gapIndexOf(const Palette& coverage) {
    const std::vector<Color>& colors = coverage.colors;
    const auto clear =
        std::find_if(colors.begin(), colors.end(), [](Color color) { return color.a == 0; });
    return clear == colors.end() ? 0U : static_cast<uint>(clear - colors.begin());
}

Cutout cutOut(const Sprite& sprite, const Frame& frame, const Palette* palette, bool isIndexed,
              bool trims) {
    const QImage colors = toQImage(colorsOf(*sprite.image, frame, palette));
    const QRect kept = trims ? visibleBounds(colors) : colors.rect();
    // Some engines reject an empty frame.
    const QRect area = kept.isEmpty() ? QRect(0, 0, 1, 1) : kept;
    if (!isIndexed)
        return {colors.copy(area), area.topLeft()};
    const Image& image = *sprite.image;
    const QImage whole(image.indices().data(), image.width(), image.height(), image.width(),
                       QImage::Format_Grayscale8);
    return {whole.copy(area.translated(frame.x, frame.y)), area.topLeft()};
}

std::string contentKey(const QImage& pixels) {
    std::string key = std::to_string(pixels.width()) + ":";
    for (int y = 0; y < pixels.height(); ++y)
        key.append(reinterpret_cast<const char*>(pixels.constScanLine(y)),
                   static_cast<std::size_t>(pixels.width() * pixels.depth() / 8));
    return key;
}

/// `corner` is the top left of the extruded border.
void pasteExtruded(const QImage& pixels, int extrude, QImage& page, QPoint corner) {
    const qsizetype bytes = pixels.depth() / 8;
    for (int y = 0; y < pixels.height() + 2 * extrude; ++y) {
        const uchar* from = pixels.constScanLine(std::clamp(y - extrude, 0, pixels.height() - 1));
        uchar* to = page.scanLine(corner.y() + y) + corner.x() * bytes;
        for (int x = -extrude; x < pixels.width() + extrude; ++x)
            to = std::copy_n(from + std::clamp(x, 0, pixels.width() - 1) * bytes, bytes, to);
    }
}

/// The page is indexed if it has a `gapIndex`, and otherwise RGBA.
QImage blankPage(QSize size, std::optional<uint> gapIndex) {
    QImage page(size, gapIndex ? QImage::Format_Grayscale8 : QImage::Format_ARGB32);
    page.fill(gapIndex.value_or(0));
    return page;
}

std::optional<AtlasPage> pageOf(std::span<const CutSprite> sprites, std::optional<uint> gapIndex,
                                const ExportPreset& preset, int longestSide) {
    std::vector<const QImage*> pictures;
    std::vector<QSize> sizes;
    std::vector<std::size_t> pictureOfFrame;
    std::unordered_map<std::string, std::size_t> known;
    for (const CutSprite& sprite : sprites) {
        for (const Cutout& frame : sprite.frames) {
            pictureOfFrame.push_back(
                preset.mergeDuplicates
                    ? known.emplace(contentKey(frame.pixels), pictures.size()).first->second
                    : pictures.size());
            if (pictureOfFrame.back() == pictures.size()) {
                pictures.push_back(&frame.pixels);
                sizes.push_back(frame.pixels.size() + QSize(2, 2) * preset.extrude);
            }
        }
    }
    const std::optional<PackedPage> packed = packRectangles(sizes, preset.padding, longestSide);
    if (!packed)
        return std::nullopt;
    AtlasPage page{blankPage(packed->size, gapIndex), {}, {}};
    for (std::size_t i = 0; i < pictures.size(); ++i)
        pasteExtruded(*pictures[i], preset.extrude, page.image, packed->corners[i]);
    auto picture = pictureOfFrame.begin();
    for (const CutSprite& sprite : sprites) {
        page.sprites.push_back({sprite.name, sprite.sprite, {}, sprite.tempo});
        for (const Cutout& frame : sprite.frames)
            page.sprites.back().cells.push_back(
                {{packed->corners[*picture++] + QPoint(1, 1) * preset.extrude, frame.pixels.size()},
                 frame.inset});
    }
    return page;
}

} // namespace

std::vector<AtlasPage> packAtlas(const Project& project, const ExportPreset& preset,
                                 const JobProgress& progress) {
    std::map<std::string, std::vector<CutSprite>> byPalette;
    double done = 0;
    for (const auto& [name, sprite] : project.sprites) {
        const Palette* palette = findAsset(project.palettes, sprite->palette);
        const bool isIndexed = preset.indexed && palette && !sprite->image->isFullColor();
        const Palette coverage = isIndexed ? coverageOf(project, sprite->palette) : Palette();
        CutSprite cut{name, sprite.get(), {}, tempoOfSprite(project, name)};
        for (const Frame& frame : sprite->frames) {
            progress.report(done, static_cast<double>(project.sprites.size()));
            cut.frames.push_back(
                cutOut(*sprite, frame, isIndexed ? &coverage : palette, isIndexed, preset.trim));
        }
        byPalette[isIndexed ? sprite->palette : ""].push_back(std::move(cut));
        ++done;
    }
    std::vector<AtlasPage> pages;
    for (const auto& group : byPalette) {
        const std::span<const CutSprite> sprites = group.second;
        std::optional<uint> gapIndex;
        if (!group.first.empty())
            gapIndex = gapIndexOf(coverageOf(project, group.first));
        const auto tooLarge = fillPages(
            sprites.size(), preset.pageSize, [&](std::size_t first, std::size_t end, int side) {
                progress.report(static_cast<double>(first), static_cast<double>(sprites.size()));
                auto page = pageOf(sprites.subspan(first, end - first), gapIndex, preset, side);
                if (page)
                    pages.emplace_back(std::move(*page)).palette = group.first;
                return page.has_value();
            });
        if (tooLarge)
            throw Error("sprites/" + sprites[*tooLarge].name + ".json", "frames",
                        translate("formats", "they do not fit on a page of %1 pixels a side")
                            .arg(maxImageSide));
    }
    return pages;
}

} // namespace dabble
