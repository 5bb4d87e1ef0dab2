#pragma once

#include "core/model/schema/problem.h"
#include "editor/document/draft.h"

#include <QString>
#include <set>

namespace dabble {

/// What an import does when the name that it wants belongs to an asset from another source.
enum class NameClash : std::uint8_t {
    Refuse, ///< Throws `NameTaken`.
    Replace,
    KeepBoth, ///< The new asset's name gets a number.
    Merge,    ///< The file becomes the existing asset's source, as when a source has moved.
};

class NameTaken : public Error {
public:
    NameTaken(const Project& project, AssetId taken);

    AssetId asset;
    QString source; ///< The existing asset's source file. Empty if it has none.
};

/// The asset that a file goes into.
struct ImportTarget {
    std::string name;
    bool merges = false; ///< Whether the file is merged into the asset, or the asset is made anew.
};

/// Chooses asset names for one import command or one drop. No two files get the same asset.
class ImportNames {
public:
    explicit ImportNames(NameClash policy = NameClash::Refuse) : m_policy(policy) {}

    /// `own` is the asset that came from the same source, if there is one. Names that differ only
    /// in letter case or Unicode form count as the same.
    ImportTarget claim(const Project& project, Refers kind, const std::string& wanted,
                       const std::string& own);

private:
    NameClash m_policy;
    std::set<std::pair<Refers, std::string>> m_claimed;
};

/// Whether two sources' paths lead to one file.
bool isSameSource(const std::string& a, const std::string& b);

/// The asset whose source satisfies `accepts`; `preferred` wins among several. Empty if none does.
template <class T, class Accepts>
std::string assetFromSource(const Assets<T>& assets, const std::string& preferred,
                            const Accepts& accepts) {
    std::string found;
    for (const auto& [name, asset] : assets)
        if (asset->source && (found.empty() || name == preferred) && accepts(*asset->source))
            found = name;
    return found;
}

} // namespace dabble
