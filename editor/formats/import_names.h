#pragma once

#include "core/model/problem.h"
#include "editor/document/draft.h"

#include <QString>
#include <set>

namespace dabble {

/// What an import does when an asset that came from elsewhere has the name that it wants.
enum class NameClash : std::uint8_t {
    Refuse, ///< Throws `NameTaken`.
    Replace,
    KeepBoth, ///< The new one gets a number.
    Merge,    ///< The file is that asset's source from now on, as when the source has moved.
};

class NameTaken : public Error {
public:
    NameTaken(const Project& project, AssetId taken);

    AssetId asset;
    QString source; ///< Of that asset. Empty if it has none.
};

/// The asset that a file goes into.
struct ImportTarget {
    std::string name;
    bool merges = false; ///< The file's changes are merged into it. Otherwise it is made anew.
};

/// Names what one command or one drop imports. Two of its files never get the same asset.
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

/// The asset whose source `accepts`, and of several the one called `preferred`. Empty if none.
template <class T, class Accepts>
std::string assetFromSource(const Assets<T>& assets, const std::string& preferred,
                            Accepts accepts) {
    std::string found;
    for (const auto& [name, asset] : assets)
        if (asset->source && (found.empty() || name == preferred) && accepts(*asset->source))
            found = name;
    return found;
}

} // namespace dabble
