#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace dabble::test {

/// In order, with the one to open first.
using NamedFiles = std::vector<std::pair<std::string, std::string>>;

/// Each is its name, a line feed and its bytes, and a marker stands between them.
std::string packFiles(const NamedFiles& files);
/// Any bytes give at least one file.
NamedFiles unpackFiles(std::string_view packed);

} // namespace dabble::test
