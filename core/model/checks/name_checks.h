#pragma once

#include "core/model/queries/name_uses.h"
#include "core/model/schema/problem.h"

#include <set>

namespace dabble {

/// Finds the names in a project that match nothing.
class NameChecker {
public:
    explicit NameChecker(const Project& project);

    /// The context of a record, which decides what its names may refer to.
    struct Scope {
        const Level* level = nullptr;
        const Prefab* prefab = nullptr;
        const Entity* owner = nullptr;
        const Sprite* sprite = nullptr;
    };

    /// Returns problems whose place is a path in `record`, with no file. A missing asset or input
    /// action is an error where a property names it directly, and everything else is a warning.
    std::vector<Problem> check(const View& record, const Scope& scope) const;

private:
    using Names = std::set<std::string, std::less<>>;
    struct LevelNames {
        Names ids;
        Names tags; ///< Includes prefab names and entity ids.
    };

    /// Why `use` matches nothing. Empty if it matches something.
    std::string causeFor(const NameUse& use, const Scope& scope) const;
    bool hasEntity(const NameUse& use, const Scope& scope) const;
    bool hasBox(const std::string& name, const Scope& scope) const;
    bool hasTag(const std::string& tag, const Scope& scope) const;
    std::string sequenceCause(const NameUse& use, const Scope& scope) const;
    /// True if `accepts` holds for the scope's level, or for any level if the scope has none.
    bool inLevel(const Scope& scope, const std::function<bool(const Level&)>& accepts) const;

    const Project& m_project;
    std::map<const Level*, LevelNames> m_levels;
    Names m_runtimeTags; ///< The tags of prefabs, which may be spawned in any level.
    Names m_partNames;
    Names m_mapObjects;
    Names m_spriteTriggers;
};

} // namespace dabble
