#pragma once

#include "core/model/io/project_files.h"

namespace dabble {

/// Each file's CRC-32 by its path, as stated by the archive and verified while unpacking.
using Checksums = std::map<std::string, std::uint32_t>;

/// Formats a checksum as the manifest does: eight hexadecimal digits.
std::string checksumText(std::uint32_t checksum);

/// Reads a bundle that a host has unpacked. Throws `Error`, naming files from inside the bundle.
Project readBundleFiles(Files files, const Checksums& checksums);

} // namespace dabble
