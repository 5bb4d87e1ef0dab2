#include "tests/fuzz/packed_files.h"

#include <algorithm>

namespace dabble::test {

namespace {

constexpr std::string_view fileMarker = "\n@@@@";

} // namespace

std::string packFiles(const NamedFiles& files) {
    std::string packed;
    for (const auto& [name, bytes] : files)
        packed.append(packed.empty() ? "" : fileMarker).append(name).append("\n").append(bytes);
    return packed;
}

NamedFiles unpackFiles(std::string_view packed) {
    NamedFiles files;
    do {
        const std::string_view part = packed.substr(0, packed.find(fileMarker));
        const std::string_view name = part.substr(0, part.find('\n'));
        files.emplace_back(name, part.substr(std::min(part.size(), name.size() + 1)));
        packed.remove_prefix(std::min(packed.size(), part.size() + fileMarker.size()));
    } while (!packed.empty());
    return files;
}

} // namespace dabble::test
