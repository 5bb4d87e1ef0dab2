#pragma once

#include "core/sim/cast.h"

namespace dabble {

/// How its liquid treats one submerged entity.
struct Immersion {
    Buoyancy buoyancy; ///< With the entity's overrides.
    Vec2 targetVelocity;
    double restingY = 0; ///< Its centre, when it floats at its waterline.
    bool breaksSurface = false;
};

Immersion immersionOf(const Cast& cast, const SimState& state, std::size_t entity);

/// Its legs hold its centre above the liquid that it touches, which then has no say.
inline bool isWading(const Entity& entity, const EntityState& body) {
    return entity.walksOnLegs() && body.position.y > body.surface;
}

/// Gives each entity with mass to its liquid, or else to gravity.
void applyLiquids(const Cast& cast, SimState& state);

} // namespace dabble
