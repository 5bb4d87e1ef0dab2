#pragma once

#include "core/api/calls.h"
#include "core/sim/cast.h"

namespace dabble {

/// The handles that a host has for the entities of the level that is playing.
class EntityHandles {
public:
    /// The entity's handle, which is made if it has none.
    dabble_entity give(const std::string& id);
    /// 0 if the entity has none.
    dabble_entity find(const std::string& id) const;
    /// None if the handle is stale.
    std::optional<std::size_t> indexOf(dabble_entity handle, const Cast& cast) const;
    void forget(const std::string& id);
    /// Has the handle of the entity `from` name the entity `to`.
    void pass(const std::string& from, const std::string& to);

    const std::map<dabble_entity, std::string>& ids() const { return m_ids; }

private:
    std::map<dabble_entity, std::string> m_ids;
    std::map<std::string, dabble_entity> m_handles;
};

} // namespace dabble
