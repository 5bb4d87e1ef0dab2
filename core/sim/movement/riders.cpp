#include "core/sim/movement/riders.h"

#include "core/model/queries/entity_traits.h"
#include "core/sim/liquids/liquid_physics.h"

namespace dabble {

void carryLoads(const Cast& cast, const Physics& physics, SimState& state) {
    if (cast.level().topDown)
        return;
    for (const Cast::Indices* group :
         {&cast.players, &cast.patrollers, &cast.chasers, &cast.legged, &cast.followers}) {
        for (const std::size_t carrier : *group) {
            for (const Touch& touch : physics.touches(carrier)) {
                if (touch.fixed || touch.normal.y > -0.9 ||
                    state.entities[touch.other].liquid != noIndex ||
                    hasTrait(cast.componentsOf(touch.other), Trait::Upright))
                    continue;
                Vec2& velocity = state.entities[touch.other].velocity;
                const Vec2 change(state.entities[carrier].velocity.x - velocity.x, 0);
                velocity += change;
                physics.carryRiders(touch.other, change, state);
            }
        }
    }
}

bool isAfloat(const Cast& cast, const SimState& state, const Touch& ground) {
    return !ground.fixed && state.entities[ground.other].liquid != noIndex &&
           immersionOf(cast, state, ground.other).targetVelocity.y >= 0;
}

} // namespace dabble
