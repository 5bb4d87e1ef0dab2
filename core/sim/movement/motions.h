#pragma once

#include "core/sim/cast.h"

namespace dabble {

/// Advances the clocks of the bob, spin, fade, flash and distortion components.
void advanceMotions(const Cast& cast, SimState& state);

/// How far an entity's bob and spin have taken it. They move an entity that is carried, and only
/// the picture of any other.
AnimatedValues::Pose swayOf(const Entity& entity, const EntityState& body);

struct FadedLook {
    Color tint = white; ///< Multiplies its colours.
    Color fill{};       ///< Covers them.
};

/// What the fades and flashes of the entity and its ancestors do to its colours.
FadedLook fadedLookOf(const Cast& cast, const SimState& state, std::size_t index);

/// The share of its duration for which a shock wave has run. None while there is no ring.
std::optional<double> shockWaveShareOf(const Distortion& distortion, const EntityState& body);

/// Whether the entity has faded out, and is to be removed for that.
bool hasFadedAway(const Entity& entity, const EntityState& body);

} // namespace dabble
