#include "core/bundle/bundle.h"

#include "core/bundle/bundle_files.h"
#include "core/bundle/inflate.h"
#include "core/bundle/zip_directory.h"
#include "core/model/io/json_limit_check.h"

namespace dabble {

namespace {

std::string readEntry(const ZipEntry& entry) {
    const bool isJson = entry.name.ends_with(".json") || entry.name == settingsFile;
    JsonLimitCheck limitCheck;
    std::string bytes;
    const auto take = [&](std::string_view piece) {
        try {
            if (isJson)
                limitCheck.add(piece);
        } catch (const Error& error) {
            throw error.within(std::string(entry.name));
        }
        bytes += piece;
    };
    if (!entry.isDeflated)
        take(entry.packed);
    if (entry.isDeflated ? !inflateExactly(entry.packed, static_cast<std::size_t>(entry.size), take)
                         : bytes.size() != entry.size)
        throw damagedArchive(entry.name, translate("core", "it has the wrong length"));
    if (crc32Of(bytes) != entry.checksum)
        throw damagedArchive(entry.name,
                             translate("core", "this file does not match its checksum"));
    return bytes;
}

} // namespace

Project readBundle(std::string_view bytes) {
    const std::vector<ZipEntry> entries = zipEntriesOf(bytes);
    std::uint64_t room = maxBundleBytes;
    for (const ZipEntry& entry : entries) {
        if (entry.size > room)
            throw Error("", "",
                        translate("core", "unpacks to more than %1 bytes").count(maxBundleBytes));
        room -= entry.size;
        if (entry.name.ends_with(".lua") && entry.size > maxScriptBytes)
            throw Error(std::string(entry.name), "",
                        translate("core", "a script may have %1 bytes").count(maxScriptBytes));
        constexpr std::uint64_t stereoFrame = 4;
        if (entry.name.starts_with("sounds/") &&
            entry.size > stereoFrame * longestRecording * sampleRate)
            throw Error(std::string(entry.name), "",
                        translate("core", "a recording may last %1 seconds").arg(longestRecording));
    }
    Files files;
    Checksums checksums;
    for (const ZipEntry& entry : entries) {
        files[std::string(entry.name)] = readEntry(entry);
        checksums[std::string(entry.name)] = entry.checksum;
    }
    return readBundleFiles(std::move(files), checksums);
}

} // namespace dabble
