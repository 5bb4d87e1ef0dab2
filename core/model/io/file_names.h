#pragma once

#include <string>
#include <string_view>

namespace dabble {

/// Whether every system can have a file or a folder of this name. Windows forbids some characters
/// and the names of its devices, and drops dots and spaces from the end.
bool isPortableFileName(std::string_view name);

/// `wanted`, changed as little as needed to be a file's name on every platform, before an
/// extension.
std::string safeAssetName(std::string_view wanted);

/// The file or folder name that an export uses for `name`, which may be any text from a project.
/// The result cannot escape its folder on any platform. A safe name is kept, and any other gets a
/// checksum, so that two names do not share a file.
std::string fileNameFor(std::string_view name);

} // namespace dabble
