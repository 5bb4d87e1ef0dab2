#include "core/model/checks/gameplay_checks.h"

#include "core/model/schema/problem.h"

namespace dabble {

std::vector<EffectWarning> gameplayWarnings(const Entity& entity) {
    std::vector<EffectWarning> warnings;
    if (entity.player && !entity.isDynamic())
        warnings.emplace_back("player",
                              translate("core", "a player needs mass, and no path, to move"));
    if (entity.patrol && !(entity.isDynamic() && entity.collider))
        warnings.emplace_back(
            "patrol", translate("core", "a patroller needs mass and a collider, and no path"));
    if (entity.chaser && (!entity.isDynamic() || entity.player || entity.follower))
        warnings.emplace_back(
            "chaser",
            translate("core",
                      "a chaser needs mass, no path, and to be neither player nor follower"));
    if (entity.agility && JumpArc(*entity.agility, 0).lengthened)
        warnings.emplace_back(
            "agility.arc_width",
            translate("core", "a jump this high and narrow is too fast, so it will be wider"));
    if (entity.agility && entity.agility->crouch &&
        entity.agility->crouchHeight >= entity.transform.size.y)
        warnings.emplace_back(
            "agility.crouch_height",
            translate("core", "it is no taller than this, so crouching only slows it"));
    for (std::size_t i = 0; i < entity.weapons.size(); ++i)
        if (const Weapon& weapon = entity.weapons[i];
            weapon.prefab.empty() && weapon.sequence.empty())
            warnings.emplace_back(
                "weapons." + std::to_string(i) + ".prefab",
                translate("core", "this weapon does nothing until it has a prefab or a sequence"));
    for (std::size_t i = 0; entity.menu && i < entity.menu->items.size(); ++i) {
        const MenuItem& item = entity.menu->items[i];
        for (const auto& [key, name] :
             {std::pair("level", &item.level), {"variable", &item.variable}})
            if (item.uses(key) && name->empty())
                warnings.emplace_back(
                    "menu.items." + std::to_string(i) + "." + key,
                    translate("core", "this item does nothing until one is chosen"));
    }
    return warnings;
}

} // namespace dabble
