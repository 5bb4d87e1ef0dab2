#pragma once

#include "core/sim/cast.h"

namespace dabble {

/// Advances the clocks of the bob, spin, fade and flash components.
void advanceMotions(const Cast& cast, SimState& state);

/// How far an entity's bob and spin have taken it. They move an entity that is carried, and only
/// the picture of any other.
AnimatedValues::Pose swayOf(const Entity& entity, const EntityState& body);

/// What the fades and flashes of the entity and its ancestors multiply its colours by.
Color fadedTintOf(const Cast& cast, const SimState& state, std::size_t index);

/// Whether the entity has faded out, and is to be removed for that.
bool hasFadedAway(const Entity& entity, const EntityState& body);

} // namespace dabble
