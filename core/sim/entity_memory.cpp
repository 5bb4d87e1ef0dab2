#include "core/sim/entity_memory.h"

#include "core/model/queries/variables.h"

namespace dabble {
namespace {

constexpr std::size_t mostBytes = std::size_t{32} << 20;

std::size_t bytesOf(std::string_view name, const VariableValue& value) {
    return 80 + name.size() + value.text.size();
}

template <class List> auto placeOf(List& variables, std::string_view name) {
    return std::partition_point(variables.begin(), variables.end(),
                                [name](const auto& entry) { return entry.first < name; });
}

/// Null if it is not there. Scripts ask this many times a step, mostly of a few short names.
template <class List> auto* valueIn(List& variables, std::string_view name) {
    constexpr std::size_t few = 8;
    auto place = variables.size() > few ? placeOf(variables, name) : variables.begin();
    const auto end =
        variables.size() > few && place != variables.end() ? place + 1 : variables.end();
    for (; place != end; ++place)
        if (isSameName(place->first, name))
            return &place->second;
    return decltype(&place->second)();
}

} // namespace

EntityMemory& EntityMemories::of(std::size_t entity) {
    if (entity >= byEntity.size())
        byEntity.resize(entity + 1);
    return byEntity[entity];
}

const VariableValue* EntityMemories::find(std::size_t entity, std::string_view name) const {
    if (entity >= byEntity.size())
        return nullptr;
    return valueIn(byEntity[entity].variables, name);
}

bool EntityMemories::set(std::size_t entity, std::string_view name, const VariableValue& value) {
    auto& variables = of(entity).variables;
    if (VariableValue* old = valueIn(variables, name);
        old && old->text.empty() && value.text.empty()) {
        old->kind = value.kind;
        old->number = value.number;
        return true;
    }
    const auto place = placeOf(variables, name);
    const bool isNew = place == variables.end() || place->first != name;
    const std::size_t total =
        bytes + bytesOf(name, value) - (isNew ? 0 : bytesOf(name, place->second));
    if (total > mostBytes || (isNew && variables.size() >= maxVariables))
        return false;
    bytes = total;
    if (isNew)
        variables.emplace(place, name, value);
    else
        place->second = value;
    return true;
}

void EntityMemories::unset(std::size_t entity, std::string_view name) {
    if (const VariableValue* value = find(entity, name)) {
        bytes -= bytesOf(name, *value);
        byEntity[entity].variables.erase(placeOf(byEntity[entity].variables, name));
    }
}

void EntityMemories::forget(std::size_t entity) {
    if (entity >= byEntity.size())
        return;
    for (const auto& [name, value] : byEntity[entity].variables)
        bytes -= bytesOf(name, value);
    byEntity[entity] = {};
}

} // namespace dabble
