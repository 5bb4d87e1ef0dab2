#pragma once

#include "core/model/schema/problem.h"

#include <cstdint>

namespace dabble {

/// One file of a zip archive. Its views point into the archive.
struct ZipEntry {
    std::string_view name;
    std::string_view packed;
    std::uint64_t size = 0; ///< As stated, which may be false.
    std::uint32_t checksum = 0;
    bool isDeflated = false; ///< Otherwise `packed` is the file as it is.
};

/// Lists an archive's files, ZIP64 included. Throws `Error`.
std::vector<ZipEntry> zipEntriesOf(std::string_view archive);

/// The error for an archive, or for its `file`, that cannot be unpacked.
Error damagedArchive(std::string_view file, const std::string& reason);

} // namespace dabble
