#include "core/model/queries/links.h"

#include "core/model/queries/hierarchy.h"
#include "core/model/queries/name_uses.h"
#include "core/model/scripts/lua_tokens.h"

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
    return tag == anything || (tag == anyEnemy && entity.isEnemy()) || entity.id == tag ||
           entity.prefab == tag ||
           (entity.tags &&
            std::count(entity.tags->names.begin(), entity.tags->names.end(), tag) > 0);
}

bool readsPointer(const Project& project) {
    bool reads = false;
    const auto search = [&](const std::string& /*path*/, const std::string& lua) {
        reads = reads || lua.find("pointer") != std::string::npos;
    };
    const auto searchAll = [&](const std::vector<Shared<Entity>>& entities) {
        for (const Shared<Entity>& entity : entities) {
            for (const Rule& rule : entity->rules) {
                reads = reads || entryOf(rule.when).readsPointer;
                forEachAction(
                    rule.actions, {}, [&](const RuleAction& action, const std::string& /*path*/) {
                        reads =
                            reads || (action.towards == thePointer && uses(action.kind, "towards"));
                    });
                forEachLua(View::of(rule), search);
            }
            for (const Weapon& weapon : entity->weapons)
                reads = reads || weapon.fires == Firing::OnPointer || weapon.aim == Aim::AtPointer;
            forEachLuaBesideRules(*entity, search);
        }
    };
    for (const auto& [name, script] : project.scripts)
        for (const LuaToken& token : luaTokensOf(script->code.text()))
            reads = reads || token.is("pointer") ||
                    std::any_of(triggerTypes().begin(), triggerTypes().end(),
                                [&](const TriggerType& type) {
                                    return type.readsPointer && token.is(type.name);
                                });
    for (const auto& [name, level] : project.levels)
        searchAll(level->entities);
    for (const auto& [name, prefab] : project.prefabs)
        searchAll(prefab->parts);
    return reads;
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
    const Entity& root = *entities[hierarchy.rootOf(*own)];
    return target == rootPart && !owner.prefab.empty() ? &root : found;
}

} // namespace dabble
