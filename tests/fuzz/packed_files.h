#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace dabble::test {

/// Pairs of name and bytes. The file to open comes first.
using NamedFiles = std::vector<std::pair<std::string, std::string>>;

/// Packs each file as its name, a line feed and its bytes, with a marker between files.
std::string packFiles(const NamedFiles& files);
/// Unpacks any input into at least one file.
NamedFiles unpackFiles(std::string_view packed);

} // namespace dabble::test
