#include "core/model/queries/tunable_parameter.h"

namespace dabble {

bool movesItself(const Entity& entity) {
    return entity.isDynamic() || entity.roams();
}

View TunableParameter::view(const Project& project) const {
    const Level* place = findAsset(project.levels, level);
    const Entity* owner = place && !entity.empty() ? place->find(entity) : nullptr;
    if (!place || (!owner && !entity.empty()))
        return {};
    const View found = (owner ? View::of(*owner) : View::of(*place)).find(path);
    if (!found || !found.type->get || !found.type->choices.empty())
        return {};
    const Value held = found.value();
    const bool isNumber = std::holds_alternative<double>(held) ||
                          std::holds_alternative<int>(held) || std::holds_alternative<Vec2>(held);
    return isNumber ? found : View();
}

std::optional<double> TunableParameter::value(const Project& project) const {
    const View found = view(project);
    if (!found)
        return std::nullopt;
    const Value held = found.value();
    if (const auto* vector = std::get_if<Vec2>(&held))
        return axis == 0 ? vector->x : vector->y;
    return std::holds_alternative<int>(held) ? std::get<int>(held) : std::get<double>(held);
}

void TunableParameter::set(Project& project, double value) const {
    const View found = view(project);
    if (!found)
        return;
    Value held = found.value();
    value = std::clamp(value, found.property->hints.min, found.property->hints.max);
    if (auto* vector = std::get_if<Vec2>(&held))
        (axis == 0 ? vector->x : vector->y) = value;
    else
        held =
            std::holds_alternative<int>(held) ? Value(static_cast<int>(std::lround(value))) : value;
    Level& place = project.levels.at(level).edit();
    (entity.empty() ? Slot::of(place) : Slot::of(*place.edit(entity))).find(path).set(held);
}

} // namespace dabble
