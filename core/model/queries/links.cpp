#include "core/model/queries/links.h"

#include "core/model/queries/hierarchy.h"
#include "core/model/schema/problem.h"

namespace dabble {

bool uses(Expected kind, std::string_view key) {
    if (key == "level")
        return kind == Expected::Reaches || kind == Expected::EntersLevel;
    if (key == "target" || key == "who")
        return kind == Expected::Reaches;
    if (key == "condition")
        return kind == Expected::Variable;
    return key != "by" || kind != Expected::NeverDies;
}

bool matchesTag(const Entity& entity, const std::string& tag) {
    if (tag.empty())
        return entity.player.has_value();
    return entity.id == tag || entity.prefab == tag ||
           (entity.tags &&
            std::count(entity.tags->names.begin(), entity.tags->names.end(), tag) > 0);
}

double valueOf(const Variables& variables, std::string_view name) {
    const auto found = variables.find(name);
    return found == variables.end() ? 0 : found->second;
}

bool allHold(const std::vector<Comparison>& conditions, const Variables& variables) {
    return std::all_of(conditions.begin(), conditions.end(), [&](const Comparison& comparison) {
        // Ten tenths are one.
        constexpr double rounding = 1e-9;
        const double excess = valueOf(variables, comparison.variable) - comparison.value -
                              valueOf(variables, comparison.plus);
        const bool below = excess < -rounding;
        const bool above = excess > rounding;
        return std::array{!below && !above, below || above, below, !above, above, !below}
            [static_cast<std::size_t>(comparison.is)];
    });
}

std::string filledIn(std::string_view text, const Variables& variables) {
    std::string filled;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::size_t end = text[at] == '{' ? text.find('}', at) : std::string_view::npos;
        const auto found = end == std::string_view::npos
                               ? variables.end()
                               : variables.find(text.substr(at + 1, end - at - 1));
        if (found == variables.end()) {
            filled += text[at];
            continue;
        }
        const double shown = std::round(found->second * 100) / 100;
        filled +=
            shown == std::floor(shown) ? std::to_string(std::llround(shown)) : numberText(shown);
        at = end;
    }
    return filled;
}

const Entity* linkedEntity(const std::vector<Shared<Entity>>& entities, const Entity& owner,
                           const std::string& target) {
    if (target.empty())
        return &owner;
    const Entity* found = nullptr;
    std::optional<std::size_t> own;
    bool hasFamily = !owner.parent.empty();
    for (std::size_t i = 0; i < entities.size(); ++i) {
        if (entities[i]->id == target || (target == thePlayer && !found && entities[i]->player))
            found = entities[i].get();
        if (entities[i]->id == owner.id)
            own = i;
        hasFamily = hasFamily || entities[i]->parent == owner.id;
    }
    if (!own || !hasFamily)
        return found;
    const Hierarchy hierarchy(entities);
    for (const std::size_t part : hierarchy.descendantsOf(hierarchy.rootOf(*own)))
        if (entities[part]->partName() == target)
            return entities[part].get();
    return found;
}

} // namespace dabble
