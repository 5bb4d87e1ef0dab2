#pragma once

#include "core/model/project_files.h"

namespace dabble {

/// Each file's CRC-32 by its path, as the archive has it and as unpacking has confirmed it.
using Checksums = std::map<std::string, std::uint32_t>;

/// As a manifest writes it.
std::string checksumText(std::uint32_t checksum);

/// Reads a bundle that a host has unpacked. Throws `Error`, naming files from inside the bundle.
Project readBundleFiles(Files files, const Checksums& checksums);

} // namespace dabble
