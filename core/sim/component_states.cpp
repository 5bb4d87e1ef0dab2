#include "core/sim/component_states.h"

#include "core/model/queries/entity_traits.h"
#include "core/sim/cast.h"

namespace dabble {

void ComponentStates::forget(const std::string& id) {
    for (auto& [component, table] : m_tables)
        table.functions->erase(table.states, id);
}

void ComponentStates::dropMissing(const Cast& cast) {
    for (auto& [key, table] : m_tables) {
        const Property& component = *typeOf<Entity>().property(key);
        table.functions->eraseIf(table.states, [&](const std::string& id) {
            const auto index = cast.indexOf(id);
            return !index || !hasComponent(cast[*index], component);
        });
    }
}

bool ComponentStates::isPartOf(const ComponentStates& other) const {
    return std::all_of(m_tables.begin(), m_tables.end(), [&](const auto& entry) {
        const Table& table = entry.second;
        const auto found = other.m_tables.find(entry.first);
        return found == other.m_tables.end()
                   ? table.isEmpty()
                   : table.functions->equal(table.states, found->second.states);
    });
}

bool ComponentStates::operator==(const ComponentStates& other) const {
    return isPartOf(other) && other.isPartOf(*this);
}

void ComponentStates::addTo(StateHasher& hasher) const {
    for (const auto& [component, table] : m_tables) {
        if (table.isEmpty())
            continue;
        hasher(component);
        table.functions->hash(table.states, hasher);
    }
}

void ComponentStates::addTo(HeapCounter& counter) const {
    for (const auto& [component, table] : m_tables)
        table.functions->count(table.states, counter);
}

} // namespace dabble
