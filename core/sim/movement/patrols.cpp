#include "core/sim/movement/patrols.h"

#include "core/sim/movement/ground_walk.h"

namespace dabble {

namespace {

void walkPatrol(const Cast& cast, const Physics& physics, SimState& state, std::size_t index) {
    EntityState& body = state.entities[index];
    const Patrol& patrol = *cast.componentsOf(index).patrol;
    const double way = (patrol.speed < 0) == body.patrol.turned ? 1 : -1;
    GroundWalk step(cast, physics, state, index, way, std::abs(patrol.speed));
    body.patrol.carried += step.groundVelocity().x * secondsPerTick;
    if (patrol.speed != 0) {
        const bool turns = isAtEndOfRange(cast, body, index, way) || step.meetsWall() ||
                           (patrol.turnsAtEdges && step.seesDrop());
        body.patrol.turned = body.patrol.turned != turns;
        body.mirrored = (patrol.speed < 0) != body.patrol.turned;
    } else if (!step.isGrounded()) {
        return;
    }
    step.walk(body.patrol.turned ? -patrol.speed : patrol.speed);
}

} // namespace

bool isAtEndOfRange(const Cast& cast, const EntityState& body, std::size_t index, double way) {
    const double range = cast.componentsOf(index).patrol->range;
    return range > 0 &&
           (body.position.x - body.patrol.carried - cast.startOf(index).x) * way >= range;
}

void walkPatrols(const Cast& cast, const Physics& physics, SimState& state) {
    for (const std::size_t index : cast.patrollers) {
        EntityState& body = state.entities[index];
        if (body.isHeld() || body.stunTicks > 0)
            body.patrol.grounded = false;
        else if (!cast.componentsOf(index).chaser || body.activity.move == Move::None)
            walkPatrol(cast, physics, state, index);
    }
}

void flyLaunched(const Cast& cast, SimState& state) {
    for (const std::size_t index : cast.launched) {
        EntityState& body = state.entities[index];
        if (body.isHeld())
            continue;
        body.position += body.velocity * secondsPerTick;
        body.moved = body.moved || body.velocity != Vec2();
    }
}

} // namespace dabble
