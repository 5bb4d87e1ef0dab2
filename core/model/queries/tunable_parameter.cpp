#include "core/model/queries/tunable_parameter.h"

#include "core/model/assets/prefab.h"
#include "core/model/queries/variables.h"

namespace dabble {
namespace {

/// Null for a property of the level itself.
const Entity* ownerOf(const TunableParameter& parameter, const Project& project) {
    if (const Prefab* prefab = findAsset(project.prefabs, parameter.prefab))
        return prefab->parts.empty() ? nullptr : prefab->parts.front().get();
    const Level* level = findAsset(project.levels, parameter.level);
    return level && !parameter.entity.empty() ? level->find(parameter.entity) : nullptr;
}

/// The entity, if the parameter is one of its variables.
const Entity* variableOwnerOf(const TunableParameter& parameter, const Project& project) {
    return parameter.path.starts_with(variablePath) ? ownerOf(parameter, project) : nullptr;
}

void editOwner(const TunableParameter& parameter, Project& project,
               const std::function<void(Entity&)>& change) {
    if (parameter.prefab.empty())
        change(*project.levels.at(parameter.level).edit().edit(parameter.entity));
    else
        editPrefab(project, parameter.prefab,
                   [&](Prefab& prefab) { change(prefab.parts.front().edit()); });
}

} // namespace

bool movesItself(const Entity& entity) {
    return entity.isDynamic() || entity.roams();
}

View TunableParameter::view(const Project& project) const {
    const Level* place = findAsset(project.levels, level);
    const Entity* owner = ownerOf(*this, project);
    if (!place || (!owner && (!entity.empty() || !prefab.empty())))
        return {};
    const View found = (owner ? View::of(*owner) : View::of(*place)).find(path);
    if (!found || !found.type->get || !found.type->choices.empty())
        return {};
    const Value held = found.value();
    const bool isNumber = std::holds_alternative<double>(held) ||
                          std::holds_alternative<int>(held) || std::holds_alternative<Vec2>(held);
    return isNumber ? found : View();
}

std::optional<Hints> TunableParameter::hints(const Project& project) const {
    if (!value(project))
        return std::nullopt;
    const Entity* owner = variableOwnerOf(*this, project);
    return owner ? hintsOfVariable(project, *owner, path.substr(variablePath.size()))
                 : view(project).property->hints;
}

std::optional<double> TunableParameter::value(const Project& project) const {
    if (const Entity* owner = variableOwnerOf(*this, project)) {
        const auto start = startValueOf(project, *owner, path.substr(variablePath.size()));
        return start && start->kind == VariableKind::Number ? std::optional(start->number)
                                                            : std::nullopt;
    }
    const View found = view(project);
    if (!found)
        return std::nullopt;
    const Value held = found.value();
    if (const auto* vector = std::get_if<Vec2>(&held))
        return axis == 0 ? vector->x : vector->y;
    return std::holds_alternative<int>(held) ? std::get<int>(held) : std::get<double>(held);
}

void TunableParameter::set(Project& project, double value) const {
    const auto limits = hints(project);
    if (!limits)
        return;
    value = std::clamp(value, limits->min, limits->max);
    if (variableOwnerOf(*this, project)) {
        editOwner(*this, project, [&](Entity& owner) {
            setStartValue(project, owner, path.substr(variablePath.size()), value);
        });
        return;
    }
    Value held = view(project).value();
    if (auto* vector = std::get_if<Vec2>(&held))
        (axis == 0 ? vector->x : vector->y) = value;
    else
        held =
            std::holds_alternative<int>(held) ? Value(static_cast<int>(std::lround(value))) : value;
    if (ownerOf(*this, project))
        editOwner(*this, project, [&](Entity& owner) { Slot::of(owner).find(path).set(held); });
    else
        Slot::of(project.levels.at(level).edit()).find(path).set(held);
}

} // namespace dabble
