#include "core/bundle/bundle_files.h"

#include "core/bundle/bundle.h"
#include "core/model/assets/bundle_manifest.h"
#include "core/model/assets/image_areas.h"
#include "core/model/io/json_reader.h"
#include "core/model/io/migrations.h"
#include "core/model/schema/problem.h"

#include <nlohmann/json.hpp>

namespace dabble {

namespace {

BundleManifest readManifest(std::string_view text) {
    try {
        nlohmann::json json = parseJson(text);
        upgradeFile(json, manifestFile);
        BundleManifest manifest;
        readJson(json, Slot::of(manifest), "");
        return manifest;
    } catch (const Error& error) {
        throw error.within(manifestFile);
    }
}

[[noreturn]] void refuseFile(const std::string& file, const std::string& reason) {
    throw Error(file, "", translate("core", "the bundle is damaged: %1").arg(reason));
}

Files takeListedFiles(const BundleManifest& manifest, Files& files, const Checksums& checksums) {
    Files listed;
    for (const BundleEntry& entry : manifest.files) {
        // Pixels outside an atlas would escape the limit on what a bundle unpacks to.
        if (entry.file.starts_with("sprites/") && entry.file.ends_with(".bin"))
            refuseFile(entry.file, translate("core", "a sprite's pixels must lie in an atlas"));
        auto found = files.extract(entry.file);
        const auto checksum = checksums.find(entry.file);
        if (!found || checksum == checksums.end())
            refuseFile(entry.file, translate("core", "this file is missing"));
        if (std::cmp_not_equal(found.mapped().size(), entry.size) ||
            checksumText(checksum->second) != entry.crc32) {
            // If the project needs a newer Dabble, report that rather than the checksum.
            if (entry.file == settingsFile)
                readProject({{entry.file, found.mapped()}});
            refuseFile(entry.file, translate("core", "this file does not match its checksum"));
        }
        listed.insert(std::move(found));
    }
    return listed;
}

/// Limits the sprites' total size. They may overlap, so a small atlas could fill the memory.
void requireRoomForSprites(const BundleManifest& manifest) {
    std::size_t room = maxBundleBytes;
    for (const BundleAtlas& atlas : manifest.atlases) {
        for (const BundlePlace& place : atlas.sprites) {
            const std::size_t bytes =
                Image::packedSize(place.width, place.height, std::max(atlas.bits, 8));
            if (bytes > room)
                throw Error(
                    manifestFile, "atlases",
                    translate("core", "unpacks to more than %1 bytes").count(maxBundleBytes));
            room -= bytes;
        }
    }
}

/// Gives each sprite the file of packed pixels that `readProject` looks for.
void cutAtlas(const BundleAtlas& atlas, Files& files) {
    const auto packed = files.extract(atlas.file);
    if (!packed || (atlas.bits > 8 && atlas.bits != 32) ||
        packed.mapped().size() != Image::packedSize(atlas.width, atlas.height, atlas.bits))
        refuseFile(atlas.file, translate("core", "this atlas is not of the size that is stated"));
    const Image page = Image::unpack(packed.mapped(), atlas.width, atlas.height, atlas.bits);
    for (const BundlePlace& place : atlas.sprites) {
        if (place.x + place.width > atlas.width || place.y + place.height > atlas.height)
            refuseFile(atlas.file,
                       translate("core", "\"%1\" reaches outside this atlas").arg(place.sprite));
        files["sprites/" + place.sprite + ".bin"] =
            croppedTo(page,
                      {.x = place.x, .y = place.y, .width = place.width, .height = place.height})
                .pack();
    }
}

} // namespace

std::string checksumText(std::uint32_t checksum) {
    return Color(checksum).hex();
}

Project readBundleFiles(Files files, const Checksums& checksums) {
    if (!files.contains(manifestFile))
        throw Error(manifestFile, "", translate("core", "is missing, so this is not a bundle"));
    const BundleManifest manifest = readManifest(files.at(manifestFile));
    Files listed = takeListedFiles(manifest, files, checksums);
    requireRoomForSprites(manifest);
    for (const BundleAtlas& atlas : manifest.atlases)
        cutAtlas(atlas, listed);
    return readProject(listed);
}

} // namespace dabble
