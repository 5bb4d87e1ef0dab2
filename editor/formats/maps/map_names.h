#pragma once

#include "core/model/assets/level.h"

#include <set>

namespace dabble {

/// Hands out ids or layer names, each once.
class NamePool {
public:
    std::string take(const std::string& wanted);

private:
    std::map<std::string, int> m_uses;
};

/// Hands out the ids of a level's objects. An object keeps the id that it had at the last import
/// for as long as the map calls it the same, whatever is added or removed around it.
class ObjectIds {
public:
    /// `keys` are those of all the objects that the map has now.
    ObjectIds(const Level& base, const std::set<std::string>& keys);

    /// Sets the entity's `id` and its `mapObject`. An object with no `key` is known by its id.
    void assign(Entity& entity, const std::string& key, const std::string& wanted);

private:
    std::map<std::string, std::string> m_earlier; ///< Ids by key.
    NamePool m_ids;
    NamePool m_keys;
};

/// `wanted` without the characters that an entity's id may not contain.
std::string asEntityId(std::string wanted);

} // namespace dabble
