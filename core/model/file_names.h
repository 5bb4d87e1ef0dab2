#pragma once

#include <string>
#include <string_view>

namespace dabble {

/// What an export calls the file or folder for `name`, which may be any text from a project. It
/// stays inside its folder on every platform. A name that is safe is kept, and any other gets a
/// checksum, so that two names do not share a file.
std::string fileNameFor(std::string_view name);

} // namespace dabble
