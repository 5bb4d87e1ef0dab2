#include "editor/formats/export/zip_archive.h"

#include <zip.h>

namespace dabble {

namespace {

/// 1 January 1980, the earliest that a zip can say. A `time_t` would depend on the time zone.
constexpr zip_uint16_t fixedDosDate = 1 << 5 | 1;

/// The archive is only ever in memory, so memory is all that can fail.
void requireMemory(bool succeeded) {
    if (!succeeded)
        throw std::bad_alloc();
}

} // namespace

std::string writeZip(const Files& files, std::string_view program, std::string_view comment) {
    const std::unique_ptr<zip_source_t, decltype(&zip_source_free)> memory(
        zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    zip_t* archive = zip_open_from_source(memory.get(), ZIP_TRUNCATE, nullptr);
    requireMemory(archive != nullptr);
    zip_source_keep(memory.get());
    for (const auto& [name, bytes] : files) {
        // Told that a name is UTF-8, only some versions of libzip would mark an ASCII one so.
        const zip_int64_t added = zip_file_add(
            archive, name.c_str(), zip_source_buffer(archive, bytes.data(), bytes.size(), 0),
            ZIP_FL_ENC_GUESS);
        requireMemory(added >= 0);
        const auto index = static_cast<zip_uint64_t>(added);
        zip_file_set_dostime(archive, index, 0, fixedDosDate, 0);
        zip_set_file_compression(archive, index, ZIP_CM_DEFLATE, 9);
        // libzip's default permissions are writable by all.
        zip_file_set_external_attributes(archive, index, 0, ZIP_OPSYS_UNIX,
                                         (name == program ? 0100755U : 0100644U) << 16);
    }
    if (!comment.empty())
        zip_set_archive_comment(archive, comment.data(), static_cast<zip_uint16_t>(comment.size()));
    requireMemory(zip_close(archive) == 0);
    zip_stat_t status;
    requireMemory(zip_source_stat(memory.get(), &status) == 0 &&
                  zip_source_open(memory.get()) == 0);
    std::string bytes(static_cast<std::size_t>(status.size), '\0');
    zip_source_read(memory.get(), bytes.data(), status.size);
    zip_source_close(memory.get());
    return bytes;
}

} // namespace dabble
