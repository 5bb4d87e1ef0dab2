#include "core/bundle/bundle.h"

#include "core/bundle/bundle_files.h"
#include "core/model/io/json_limit_check.h"
#include "core/model/schema/problem.h"

#include <zip.h>

namespace dabble {
namespace {

using Archive = std::unique_ptr<zip_t, decltype(&zip_discard)>;

[[noreturn]] void refuseDamaged(const std::string& file, const char* reason) {
    throw Error(file, "", translate("core", "damaged, or not a bundle (%1)").arg(reason));
}

Archive openArchive(std::string_view bytes) {
    zip_error_t error;
    zip_error_init(&error);
    zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, &error);
    Archive archive(source ? zip_open_from_source(source, ZIP_RDONLY, &error) : nullptr,
                    zip_discard);
    const std::string reason = zip_error_strerror(&error);
    zip_error_fini(&error);
    if (!archive) {
        zip_source_free(source);
        refuseDamaged("", reason.c_str());
    }
    return archive;
}

std::string readEntry(zip_t* archive, const zip_stat_t& entry) {
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
        zip_fopen_index(archive, entry.index, 0), zip_fclose);
    if (!file)
        refuseDamaged(entry.name, zip_strerror(archive));
    const std::string_view name = entry.name;
    const bool isJson = name.ends_with(".json") || name == settingsFile;
    JsonLimitCheck limitCheck;
    std::string bytes;
    std::vector<char> piece(std::size_t{1} << 16);
    // Read in pieces, since the entry's stated size may be false. Reading past the end verifies the
    // checksum.
    for (zip_int64_t count = 0; (count = zip_fread(file.get(), piece.data(), piece.size())) != 0;) {
        if (count < 0)
            refuseDamaged(entry.name, zip_file_strerror(file.get()));
        const std::string_view read(piece.data(), static_cast<std::size_t>(count));
        try {
            if (isJson)
                limitCheck.add(read);
        } catch (const Error& error) {
            throw error.within(entry.name);
        }
        bytes += read;
        if (bytes.size() > entry.size)
            break;
    }
    if (bytes.size() != entry.size)
        refuseDamaged(entry.name,
                      std::string(translate("core", "it has the wrong length")).c_str());
    return bytes;
}

} // namespace

Project readBundle(std::string_view bytes) {
    const Archive archive = openArchive(bytes);
    std::vector<zip_stat_t> entries(
        static_cast<std::size_t>(zip_get_num_entries(archive.get(), 0)));
    zip_uint64_t room = maxBundleBytes;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        if (zip_stat_index(archive.get(), i, 0, &entries[i]) != 0)
            refuseDamaged("", zip_strerror(archive.get()));
        if (entries[i].size > room)
            throw Error("", "",
                        translate("core", "unpacks to more than %1 bytes").count(maxBundleBytes));
        room -= entries[i].size;
        constexpr zip_uint64_t stereoFrame = 4;
        if (std::string_view(entries[i].name).starts_with("sounds/") &&
            entries[i].size > stereoFrame * longestRecording * sampleRate)
            throw Error(entries[i].name, "",
                        translate("core", "a recording may last %1 seconds").arg(longestRecording));
    }
    Files files;
    Checksums checksums;
    for (const zip_stat_t& entry : entries) {
        files[entry.name] = readEntry(archive.get(), entry);
        checksums[entry.name] = entry.crc;
    }
    return readBundleFiles(std::move(files), checksums);
}

} // namespace dabble
