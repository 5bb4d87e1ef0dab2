#include "editor/formats/export/games/bundle_export.h"

#include "core/bundle/bundle.h"
#include "core/bundle/bundle_files.h"
#include "core/bundle/inflate.h"
#include "core/model/assets/bundle_manifest.h"
#include "core/model/assets/image_areas.h"
#include "core/model/checks/check.h"
#include "core/model/io/json_writer.h"
#include "editor/document/storage/source_paths.h"
#include "editor/formats/export/atlas/packing.h"
#include "editor/formats/export/zip_archive.h"

#include <QRect>

namespace dabble {

namespace {

constexpr int bundlePageSide = 2048;

/// One image, and every sprite that has it.
struct BundledImage {
    const Image* image;
    std::vector<std::string> sprites;
};

/// The sprites' images, grouped by bits per pixel. Removes each sprite's pixel file from `files`.
std::map<int, std::vector<BundledImage>> takeImages(const Project& project, Files& files) {
    std::map<int, std::vector<BundledImage>> groups;
    std::map<std::tuple<int, int, int, std::string>, std::size_t> known;
    for (const auto& [name, sprite] : project.sprites) {
        const Image& image = *sprite->image;
        const int bits = image.bitsPerPixel();
        std::vector<BundledImage>& group = groups[bits];
        auto packed = files.extract("sprites/" + name + ".bin");
        const auto [place, isNew] = known.emplace(
            std::tuple(bits, image.width(), image.height(), std::move(packed.mapped())),
            group.size());
        if (isNew)
            group.push_back({&image, {}});
        group[place->second].sprites.push_back(name);
    }
    return groups;
}

bool addBundlePage(std::span<const BundledImage> images, int longestSide, BundleManifest& manifest,
                   Files& files) {
    std::vector<QSize> sizes;
    sizes.reserve(images.size());
    for (const BundledImage& each : images)
        sizes.emplace_back(each.image->width(), each.image->height());
    const std::optional<PackedPage> packed = packRectangles(sizes, 0, longestSide);
    if (!packed)
        return false;
    Image page = blankLike(*images.front().image, packed->size.width(), packed->size.height());
    BundleAtlas atlas{.file = "atlases/" + std::to_string(manifest.atlases.size()) + ".bin",
                      .width = page.width(),
                      .height = page.height()};
    for (std::size_t i = 0; i < images.size(); ++i) {
        const QRect area(packed->corners[i], sizes[i]);
        copyArea(*images[i].image, {.width = area.width(), .height = area.height()}, page, area.x(),
                 area.y());
        for (const std::string& name : images[i].sprites)
            atlas.sprites.push_back({{}, area.x(), area.y(), area.width(), area.height(), name});
    }
    atlas.bits = page.bitsPerPixel();
    files[atlas.file] = page.pack();
    manifest.atlases.push_back(std::move(atlas));
    return true;
}

} // namespace

Project shippedPartOf(Project project) {
    project.replays.clear();
    project.settings.exports.clear();
    return withoutSources(std::move(project));
}

std::string writeBundle(const Project& project) {
    requireNoErrors(checkProject(project));
    Files files = writeProject(shippedPartOf(project), nullptr, PixelStorage::Packed).written;
    BundleManifest manifest;
    for (const auto& group : takeImages(project, files))
        fillPages(group.second.size(), bundlePageSide,
                  [&](std::size_t first, std::size_t end, int side) {
                      return addBundlePage(std::span(group.second).subspan(first, end - first),
                                           side, manifest, files);
                  });
    std::size_t total = 0;
    for (const auto& [name, bytes] : files) {
        total += bytes.size();
        if (total > maxBundleBytes)
            throw Error(name, "",
                        translate("core", "unpacks to more than %1 bytes").count(maxBundleBytes));
        manifest.files.push_back(
            {{}, static_cast<int>(bytes.size()), checksumText(crc32Of(bytes)), name});
    }
    files[manifestFile] =
        jsonFile({{"format", std::to_string(formatVersion)}}, View::of(manifest), {});
    return writeZip(files);
}

} // namespace dabble
