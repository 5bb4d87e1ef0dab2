#pragma once

// Questions about an entity's components, answered from their traits in the schema.

#include "core/model/assets/level.h"
#include "core/model/schema/schema.h"

namespace dabble {

/// The properties of `Entity` that have the trait, in their order.
const std::vector<const Property*>& componentsWith(Trait trait);

/// `component` is an optional or a list among the properties of `Entity`. An empty list is absent.
bool hasComponent(const Entity& entity, const Property& component);

/// Whether any of the entity's components has the trait.
bool hasTrait(const Entity& entity, Trait trait);

/// Whether one entity has a component with the trait that the other lacks.
bool differInTrait(const Entity& a, const Entity& b, Trait trait);

/// Gives `to` each component with the trait that `from` has.
void copyComponents(const Entity& from, Entity& to, Trait trait);

} // namespace dabble
