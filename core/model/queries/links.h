#pragma once

// How rules find the entities and variables that they name.

#include "core/model/assets/replay.h"
#include "core/model/rules/rule_types.h"

#include <map>

namespace dabble {

/// Whether an expectation of that kind uses its property `key`.
bool uses(Expected kind, std::string_view key);

/// Whether a rule's or a hazard's `tag` matches the entity. An empty tag matches players.
bool matchesTag(const Entity& entity, const std::string& tag);

using Variables = std::map<std::string, double, std::less<>>;

/// A variable that has no value counts as 0.
double valueOf(const Variables& variables, std::string_view name);
bool allHold(const std::vector<Comparison>& conditions, const Variables& variables);
/// `text` with each `{name}` of a variable replaced by its value.
std::string filledIn(std::string_view text, const Variables& variables);
/// What begins a placeholder that shows a key and no variable, as `{key:jump}` does. A name
/// of one character is a key's own, and any other is an action's.
inline constexpr std::string_view keyPlaceholder = "key:";

/// Calls `visit(target, level, path)` for each other entity that `entity` names by id. `level` is
/// empty for the entity's own level.
template <class E, class Visit> void forEachLink(E& entity, Visit visit) {
    const auto named = [](const std::string& target) {
        return !target.empty() && target[0] != '.';
    };
    if (entity.door && named(entity.door->target))
        visit(entity.door->target, entity.door->level, std::string("door.target"));
    if (entity.follower && named(entity.follower->target))
        visit(entity.follower->target, std::string(), std::string("follower.target"));
    if (entity.legs && named(entity.legs->chase.target))
        visit(entity.legs->chase.target, std::string(), std::string("legs.chase.target"));
    for (std::size_t r = 0; r < entity.rules.size(); ++r)
        for (std::size_t a = 0; a < entity.rules[r].actions.size(); ++a)
            if (auto& ruleAction = entity.rules[r].actions[a];
                uses(ruleAction.kind, "target") && named(ruleAction.target))
                visit(ruleAction.target,
                      uses(ruleAction.kind, "level") ? ruleAction.level : std::string(),
                      "rules." + std::to_string(r) + ".actions." + std::to_string(a) + ".target");
}

/// What `target` means to a rule of `owner`: a part of its own hierarchy, or else an id. Null if
/// that entity is missing, or only known in play.
const Entity* linkedEntity(const std::vector<Shared<Entity>>& entities, const Entity& owner,
                           const std::string& target);

} // namespace dabble
