#include "core/api/entity_handles.h"

namespace dabble {

dabble_entity EntityHandles::give(const std::string& id) {
    if (const dabble_entity known = find(id))
        return known;
    const dabble_entity handle = newHandle();
    m_ids[handle] = id;
    return m_handles[id] = handle;
}

dabble_entity EntityHandles::find(const std::string& id) const {
    const auto found = m_handles.find(id);
    return found == m_handles.end() ? 0 : found->second;
}

std::optional<std::size_t> EntityHandles::indexOf(dabble_entity handle, const Cast& cast) const {
    const auto found = m_ids.find(handle);
    return found == m_ids.end() ? std::nullopt : cast.indexOf(found->second);
}

void EntityHandles::forget(const std::string& id) {
    m_ids.erase(find(id));
    m_handles.erase(id);
}

void EntityHandles::pass(const std::string& from, const std::string& to) {
    if (const dabble_entity handle = find(from)) {
        m_handles.erase(from);
        m_ids[handle] = to;
        m_handles[to] = handle;
    }
}

} // namespace dabble
