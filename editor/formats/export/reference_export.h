#pragma once

#include <string>

namespace dabble {

/// Every property with its type, default, range and help, as `docs/reference.md` holds it.
std::string writeReference();

/// Every label, help and choice as a line of C++, for `lupdate` to collect.
std::string writeSchemaStrings();

} // namespace dabble
