#pragma once

#include "core/model/name_uses.h"
#include "core/model/problem.h"

#include <set>

namespace dabble {

/// Finds the names in a project that match nothing.
class NameChecker {
public:
    explicit NameChecker(const Project& project);

    /// Where a record stands, which decides what its names may mean.
    struct Scope {
        const Level* level = nullptr;
        const Prefab* prefab = nullptr;
        const Entity* owner = nullptr;
        const Sprite* sprite = nullptr;
    };

    /// Problems with no file, placed by their paths in `record`. A missing asset or input action
    /// is an error where a property names it directly, and everything else is a warning.
    std::vector<Problem> check(const View& record, const Scope& scope) const;

private:
    using Names = std::set<std::string, std::less<>>;
    struct LevelNames {
        Names ids;
        Names tags; ///< With the prefabs' names and the ids.
    };

    /// Why `use` matches nothing. Empty if it matches something.
    std::string causeFor(const NameUse& use, const Scope& scope) const;
    bool hasEntity(const NameUse& use, const Scope& scope) const;
    bool hasTag(const std::string& tag, const Scope& scope) const;
    std::string sequenceCause(const NameUse& use, const Scope& scope) const;
    /// Whether `accepts` the scope's level or, for a scope outside the levels, any level.
    bool inLevel(const Scope& scope, const std::function<bool(const Level&)>& accepts) const;

    const Project& m_project;
    std::map<const Level*, LevelNames> m_levels;
    Names m_runtimeTags; ///< Those of prefabs, which may be spawned in any level.
    Names m_partNames;
    Names m_mapObjects;
    Names m_spriteTriggers;
};

} // namespace dabble
