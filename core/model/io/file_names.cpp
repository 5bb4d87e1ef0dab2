#include "core/model/io/file_names.h"

#include "core/model/assets/project.h"

namespace dabble {

std::string fileNameFor(std::string_view name) {
    std::string safe = safeAssetName(name);
    // Windows drops dots and spaces from the end of a name.
    if (safe == name && safe.back() != '.' && safe.back() != ' ')
        return safe;
    std::uint32_t hash = 0x811c9dc5; // FNV-1a
    for (const char letter : name)
        hash = (hash ^ static_cast<unsigned char>(letter)) * 0x01000193;
    return safe + "_" + std::to_string(hash);
}

} // namespace dabble
