#include "core/sim/movement/patrols.h"

namespace dabble {

void walkPatrols(const Cast& cast, const Physics& physics, SimState& state) {
    for (const std::size_t index : cast.patrollers) {
        EntityState& body = state.entities[index];
        const Patrol& patrol = *cast[index].patrol;
        if (body.pinned || body.stunTicks > 0 || patrol.speed == 0)
            continue;
        const double way = (patrol.speed < 0) == body.turned ? 1 : -1;
        bool blocked = patrol.range > 0 &&
                       (body.position.x - cast[index].transform.position.x) * way >= patrol.range;
        std::optional<Touch> ground;
        for (const Touch& touch : physics.touches(index)) {
            blocked = blocked || touch.normal.x * way < -0.8;
            ground = touch.normal.y > 0.6 ? touch : ground;
        }
        if (ground && patrol.turnsAtEdges) {
            // On a slope of 45°, the ground ahead is a body's width below its soles.
            const Vec2 size = cast[index].transform.size;
            const Vec2 ahead =
                body.position +
                Vec2(way * (size.x / 2 + std::abs(patrol.speed) * secondsPerTick), 0);
            blocked =
                blocked ||
                !physics.firstHit(
                    index, ahead,
                    ahead - Vec2(0, size.y / 2 + 0.25 + (ground->normal.y < 0.99 ? size.x : 0)));
        }
        body.turned = body.turned != blocked;
        const double pace = body.turned ? -patrol.speed : patrol.speed;
        body.velocity.x = pace + (ground ? ground->otherVelocity.x : 0);
        body.mirrored = pace < 0;
        body.awake = true;
    }
}

void flyLaunched(const Cast& cast, SimState& state) {
    for (const std::size_t index : cast.launched) {
        EntityState& body = state.entities[index];
        body.position += body.velocity * secondsPerTick;
        body.moved = body.velocity != Vec2();
    }
}

} // namespace dabble
