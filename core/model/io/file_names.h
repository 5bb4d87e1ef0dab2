#pragma once

#include <string>
#include <string_view>

namespace dabble {

/// The file or folder name that an export uses for `name`, which may be any text from a project.
/// The result cannot escape its folder on any platform. A safe name is kept, and any other gets a
/// checksum, so that two names do not share a file.
std::string fileNameFor(std::string_view name);

} // namespace dabble
