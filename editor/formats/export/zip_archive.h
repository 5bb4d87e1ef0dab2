#pragma once

#include "core/model/io/project_files.h"

namespace dabble {

/// Every entry is deflated, in order of name and dated 1980: the same files give the same bytes.
/// The file named `program` may be run once it is unpacked.
std::string writeZip(const Files& files, std::string_view program = {},
                     std::string_view comment = {});

} // namespace dabble
