#include "core/model/queries/entity_traits.h"

namespace dabble {

const std::vector<const Property*>& componentsWith(Trait trait) {
    static const auto lists = [] {
        std::array<std::vector<const Property*>, Traits::capacity> made;
        for (std::size_t i = 0; i < made.size(); ++i)
            for (const Property& component : typeOf<Entity>().properties)
                if (component.hints.traits.contains(static_cast<Trait>(i)))
                    made[i].push_back(&component);
        return made;
    }();
    return lists[static_cast<std::size_t>(trait)];
}

bool hasComponent(const Entity& entity, const Property& component) {
    return component.type->size(component.read(&entity)) > 0;
}

bool hasTrait(const Entity& entity, Trait trait) {
    const std::vector<const Property*>& components = componentsWith(trait);
    return std::any_of(components.begin(), components.end(),
                       [&](const Property* component) { return hasComponent(entity, *component); });
}

bool differInTrait(const Entity& a, const Entity& b, Trait trait) {
    const std::vector<const Property*>& components = componentsWith(trait);
    return std::any_of(components.begin(), components.end(), [&](const Property* component) {
        return hasComponent(a, *component) != hasComponent(b, *component);
    });
}

void copyComponents(const Entity& from, Entity& to, Trait trait) {
    for (const Property* component : componentsWith(trait))
        if (hasComponent(from, *component))
            component->type->assign(component->edit(&to), component->read(&from));
}

} // namespace dabble
