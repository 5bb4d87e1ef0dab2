#pragma once

// The desktop player's files. Paths are UTF-8, and the functions throw `Error`, naming the file.
// `std::filesystem` would add 750 KB to the Windows program.

#include <cstdint>
#include <string>

namespace dabble {

/// Whether nothing has that name, as opposed to something that cannot be read.
bool isMissing(const std::string& path);

/// Up to `size` bytes from `offset` on.
std::string readBytes(const std::string& path, std::uint64_t offset = 0,
                      std::uint64_t size = UINT64_MAX);

/// Replaces whatever `to` is, in one step.
void renameFile(const std::string& from, const std::string& to);

/// Writes all or nothing: the old file is replaced only once the new bytes are on the disk.
void replaceFile(const std::string& path, std::string_view bytes);

/// The file of the running program.
std::string ownProgram();

} // namespace dabble
