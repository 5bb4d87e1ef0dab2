#include "core/model/checks/gameplay_checks.h"

#include "core/model/queries/links.h"
#include "core/model/queries/liquid_area.h"
#include "core/model/schema/problem.h"

namespace dabble {
namespace {

bool flows(const Entity* entity) {
    return entity && entity->liquid && entity->liquid->flows;
}

/// Empty if the liquid can flow. `number` counts the level's flowing liquids from 1.
std::string whyItStays(const Level& level, const Entity& entity, std::size_t number) {
    if (level.pull().y >= 0)
        return translate("core", "a liquid only flows in a side view, with gravity downwards");
    if (LiquidArea(*entity.liquid, entity.transform.box()).bounds().size().x > widestFlowingLiquid)
        return translate("core", "a liquid that is more than %1 units wide does not flow")
            .count(static_cast<std::size_t>(widestFlowingLiquid));
    if (number > maxFlowingLiquids)
        return translate("core", "at most %1 liquids of a level can flow").count(maxFlowingLiquids);
    return {};
}

void addJointWarnings(const Level& level, const Entity& entity,
                      std::vector<EffectWarning>& warnings) {
    for (std::size_t i = 0; i < entity.joints.size() && !entity.mass && entity.parent.empty();
         ++i) {
        const std::string& name = entity.joints[i].target;
        const Entity* target = name.empty() ? nullptr : linkedEntity(level.entities, entity, name);
        if (!target || (!target->mass && target->parent.empty()))
            warnings.emplace_back(entity.id + ".joints." + std::to_string(i),
                                  translate("core", "a joint needs mass at one of its ends"));
    }
}

} // namespace

std::vector<EffectWarning> flowAndJointWarnings(const Level& level) {
    std::vector<EffectWarning> warnings;
    std::size_t flowing = 0;
    for (const Shared<Entity>& entity : level.entities) {
        if (const std::string cause =
                flows(entity.get()) ? whyItStays(level, *entity, ++flowing) : "";
            !cause.empty())
            warnings.emplace_back(entity->id + ".liquid.flows", cause);
        if (entity->liquid && entity->liquid->shape == LiquidShape::Cells &&
            columnsOf(*entity->liquid) == 0)
            warnings.emplace_back(
                entity->id + ".liquid.shape",
                translate("core", "it has no cells until Paint Liquid paints some"));
        addJointWarnings(level, *entity, warnings);
    }
    for (const Shared<Entity>& entity : level.entities) {
        const std::string name = entity->inflow ? entity->inflow->liquid : "";
        if (const Entity* named =
                name.empty() ? nullptr : linkedEntity(level.entities, *entity, name);
            named && !flows(named))
            warnings.emplace_back(entity->id + ".inflow.liquid",
                                  translate("core", "\"%1\" has no liquid that flows").arg(name));
        else if (flowing == 0 && name.empty() && (entity->inflow || entity->drain || entity->pump))
            warnings.emplace_back(
                entity->id + (entity->inflow  ? ".inflow"
                              : entity->drain ? ".drain"
                                              : ".pump"),
                translate("core", "it does nothing until a liquid of the level flows"));
    }
    return warnings;
}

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
