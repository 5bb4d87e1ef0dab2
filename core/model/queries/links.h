#pragma once

// How rules find the entities and variables that they name.

#include "core/model/assets/replay.h"
#include "core/model/queries/variables.h"
#include "core/model/rules/rule_types.h"

namespace dabble {

/// Whether an expectation of that kind uses its property `key`.
bool uses(Expected kind, std::string_view key);

/// Whether a rule's or a hazard's `tag` matches the entity. An empty tag matches players.
bool matchesTag(const Entity& entity, const std::string& tag);

/// What begins a placeholder that shows a key and no variable, as `{key:jump}` does. A name
/// of one character is a key's own, and any other is an action's.
inline constexpr std::string_view keyPlaceholder = "key:";

/// Calls `visit(target, level, path)` for each other entity that `entity` names by id. `level` is
/// empty for the entity's own level.
template <class E, class Visit> void forEachLink(E& entity, Visit visit) {
    const auto named = [](const std::string& target) {
        return !target.empty() && target[0] != '.' && target[0] != formulaMark;
    };
    if (entity.door && named(entity.door->target))
        visit(entity.door->target, entity.door->level, std::string("door.target"));
    if (entity.inflow && named(entity.inflow->liquid))
        visit(entity.inflow->liquid, std::string(), std::string("inflow.liquid"));
    if (entity.beam && named(entity.beam->target))
        visit(entity.beam->target, std::string(), std::string("beam.target"));
    if (entity.follower && named(entity.follower->target))
        visit(entity.follower->target, std::string(), std::string("follower.target"));
    if (entity.legs && named(entity.legs->chase.target))
        visit(entity.legs->chase.target, std::string(), std::string("legs.chase.target"));
    for (std::size_t i = 0; entity.menu && i < entity.menu->items.size(); ++i)
        if (auto& item = entity.menu->items[i]; named(item.menu) && item.uses("menu"))
            visit(item.menu, std::string(), "menu.items." + std::to_string(i) + ".menu");
    const auto visitAction = [&](auto& action, const std::string& path) {
        if (named(action.target) && uses(action.kind, "target"))
            visit(action.target, uses(action.kind, "level") ? action.level : std::string(),
                  path + ".target");
        if (named(action.towards) && uses(action.kind, "towards"))
            visit(action.towards, std::string(), path + ".towards");
        if (named(action.receiver) && uses(action.kind, "receiver"))
            visit(action.receiver, std::string(), path + ".receiver");
    };
    for (std::size_t r = 0; r < entity.rules.size(); ++r)
        forEachAction(entity.rules[r].actions, "rules." + std::to_string(r) + ".actions",
                      visitAction);
}

/// Whether any rule, expression or script of the project may read the pointer.
bool readsPointer(const Project& project);

/// What the editor calls the first part of a prefab, and what its other parts then call it.
inline constexpr std::string_view rootPart = "root";

/// What `target` means to a rule of `owner`: a part of its own hierarchy, or else an id. Null if
/// that entity is missing, or only known in play.
const Entity* linkedEntity(const std::vector<Shared<Entity>>& entities, const Entity& owner,
                           const std::string& target);

} // namespace dabble
