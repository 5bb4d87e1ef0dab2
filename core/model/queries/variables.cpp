#include "core/model/queries/variables.h"

namespace dabble {
namespace {

template <class List> auto* itemNamed(List& list, std::string_view name) {
    const auto found = std::find_if(list.begin(), list.end(),
                                    [&](const auto& item) { return isSameName(item.name, name); });
    return found == list.end() ? nullptr : &*found;
}

/// The variable, or else the parameter, that the entity itself stores under the name.
template <class E> auto* storedVariable(E& entity, std::string_view name) {
    auto* found = itemNamed(entity.variables, name);
    for (std::size_t i = 0; !found && i < entity.scripts.size(); ++i)
        found = itemNamed(entity.scripts[i].parameters, name);
    return found;
}

/// A colour reads as `rrggbbaa`, and a place as no value.
std::optional<VariableValue> valueOfProperty(const CustomProperty& property) {
    if (property.number || property.whole)
        return property.number ? *property.number : *property.whole;
    if (property.flag)
        return VariableValue::ofFlag(*property.flag);
    if (property.entity)
        return VariableValue::ofEntity(*property.entity);
    if (property.color)
        return VariableValue::ofText(property.color->hex());
    const std::optional<std::string>& text = property.text ? property.text : property.file;
    return text ? std::optional(VariableValue::ofText(*text)) : std::nullopt;
}

void setProperty(CustomProperty& property, const VariableValue& value) {
    const CustomProperty before = std::exchange(
        property,
        {.unknown = property.unknown, .name = property.name, .tiledType = property.tiledType});
    if (value.kind == VariableKind::Number && before.whole &&
        value.number == std::round(value.number))
        property.whole = static_cast<int>(std::clamp(value.number, -2e9, 2e9));
    else if (value.kind == VariableKind::Number)
        property.number = value.number;
    else if (value.kind == VariableKind::Flag)
        property.flag = value.number != 0;
    else if (value.kind == VariableKind::Entity)
        property.entity = value.text;
    else if (before.color && Color::fromHex(value.text))
        property.color = Color::fromHex(value.text);
    else
        (before.file ? property.file : property.text) = value.text;
}

} // namespace

double valueOf(const Variables& variables, std::string_view name) {
    const auto found = variables.find(name);
    return found == variables.end() ? 0 : found->second.number;
}

VariableName splitVariable(const Settings& settings, std::string_view name) {
    const std::size_t dot = name.find('.');
    if (dot == std::string_view::npos ||
        std::count(variableOwners.begin(), variableOwners.end(), name.substr(0, dot)) == 0 ||
        itemNamed(settings.variables, name))
        return {{}, name};
    return {name.substr(0, dot), name.substr(dot + 1)};
}

bool compares(double value, Relation relation, double other) {
    // Ten tenths are one.
    constexpr double rounding = 1e-9;
    const bool below = value - other < -rounding;
    const bool above = value - other > rounding;
    return std::array{
        !below && !above, below || above, below, !above, above, !below}[static_cast<std::size_t>(
        relation)];
}

std::string filledIn(std::string_view text,
                     const std::function<std::optional<VariableValue>(std::string_view)>& find) {
    std::string filled;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::size_t end = text[at] == '{' ? text.find('}', at) : std::string_view::npos;
        const auto value =
            end == std::string_view::npos ? std::nullopt : find(text.substr(at + 1, end - at - 1));
        if (!value) {
            filled += text[at];
            continue;
        }
        filled += value->shown();
        at = end;
    }
    return filled;
}

std::optional<VariableValue> startValueOf(const Project& project, const Entity& entity,
                                          std::string_view name) {
    if (const EntityVariable* stored = storedVariable(entity, name))
        return stored->start;
    if (const CustomProperty* property = itemNamed(entity.properties, name))
        return valueOfProperty(*property);
    const ScriptParameter* declared = declarationOf(project, entity, name);
    return declared ? std::optional(declared->start) : std::nullopt;
}

void setStartValue(const Project& project, Entity& entity, const std::string& name,
                   const VariableValue& value) {
    if (EntityVariable* stored = storedVariable(entity, name)) {
        stored->start = value;
        return;
    }
    if (CustomProperty* property = itemNamed(entity.properties, name)) {
        setProperty(*property, value);
        return;
    }
    const auto declaring =
        std::find_if(entity.scripts.begin(), entity.scripts.end(), [&](const AttachedScript& own) {
            const Script* script = findAsset(project.scripts, own.name);
            return script && script->code.parameter(name);
        });
    (declaring == entity.scripts.end() ? entity.variables : declaring->parameters)
        .push_back({.name = name, .start = value});
}

std::vector<std::string> variableNamesOf(const Project& project, const Entity& entity) {
    std::vector<std::string> names;
    const auto addAll = [&](const auto& list) {
        for (const auto& item : list)
            if (std::find(names.begin(), names.end(), item.name) == names.end())
                names.push_back(item.name);
    };
    for (const AttachedScript& own : entity.scripts) {
        if (const Script* script = findAsset(project.scripts, own.name))
            addAll(script->code.parameters());
        addAll(own.parameters);
    }
    addAll(entity.variables);
    addAll(entity.properties);
    return names;
}

const ScriptParameter* declarationOf(const Project& project, const Entity& entity,
                                     std::string_view name) {
    for (const AttachedScript& own : entity.scripts)
        if (const Script* script = findAsset(project.scripts, own.name))
            if (const ScriptParameter* declared = script->code.parameter(name))
                return declared;
    return nullptr;
}

Hints hintsOfVariable(const Project& project, const Entity& entity, std::string_view name) {
    const ScriptParameter* declared = declarationOf(project, entity, name);
    const ScriptParameter limits = declared ? *declared : ScriptParameter();
    return {.min = limits.min, .max = limits.max, .step = limits.step};
}

} // namespace dabble
