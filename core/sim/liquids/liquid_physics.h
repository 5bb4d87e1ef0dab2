#pragma once

#include "core/sim/cast.h"

namespace dabble {

/// The effect of a liquid on one submerged entity.
struct Immersion {
    Buoyancy buoyancy; ///< With the entity's overrides.
    Vec2 targetVelocity;
    double restingY = 0; ///< The height of the entity's centre when it floats at its waterline.
    double rise = 0;     ///< How fast the liquid itself rises there.
    bool breaksSurface = false;
};

Immersion immersionOf(const Cast& cast, const SimState& state, std::size_t entity);

/// True if a legged body is wading: its centre is above the surface, so buoyancy and drag are
/// skipped.
inline bool isWading(const Entity& entity, const EntityState& body) {
    return entity.walksOnLegs() && body.position.y > body.surface;
}

/// Applies one tick of buoyancy and drag to an entity that is in a liquid.
void applyLiquid(const Cast& cast, SimState& state, std::size_t index);

/// Applies buoyancy and drag to submerged entities, and leaves all others with mass to gravity.
void applyLiquids(const Cast& cast, SimState& state);

} // namespace dabble
