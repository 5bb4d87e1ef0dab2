#pragma once

#include "core/model/io/project_files.h"

namespace dabble {

/// Every entry is deflated, in order of name and dated 1980: the same files give the same bytes.
std::string writeZip(const Files& files);

} // namespace dabble
