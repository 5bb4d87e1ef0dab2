#include "core/sim/creatures/leg_steering.h"

#include "core/sim/movement/chasers.h"
#include "core/sim/movement/patrols.h"
#include "core/sim/physics/wall_query.h"

namespace dabble {
namespace {

/// A place within this distance counts as reached.
constexpr double nearEnough = 0.2;

Vec2 wayTo(const Cast& cast, const EntityState& body, Vec2 place) {
    const Vec2 way = place - body.position;
    return cast.level().topDown ? way : Vec2(way.x, 0);
}

Vec2 alongPath(const Cast& cast, const Path& path, const EntityState& body, LegsState& legs) {
    const auto last = static_cast<int>(path.points.size()) - 1;
    legs.waypoint %= std::max(1, 2 * last);
    const int point = legs.waypoint <= last ? legs.waypoint : 2 * last - legs.waypoint;
    const Vec2 way = wayTo(cast, body, path.points[static_cast<std::size_t>(point)]);
    if (length(way) > std::max(nearEnough, path.speed * secondsPerTick))
        return normalized(way) * path.speed;
    ++legs.waypoint;
    return {};
}

Vec2 onPatrol(const Cast& cast, const Physics& physics, SimState& state, std::size_t index) {
    const Entity& entity = cast[index];
    const Patrol& patrol = *entity.patrol;
    EntityState& body = state.entities[index];
    const double way = (patrol.speed < 0) == body.patrol.turned ? 1 : -1;
    const LegsState& legs = state.components.of<LegsState>()[entity.id];
    body.patrol.carried += legs.supported ? legs.groundVelocity.x * secondsPerTick : 0;
    bool turns = isBlocked(physics, index, {way, 0}) || isAtEndOfRange(cast, body, index, way);
    if (!turns && patrol.turnsAtEdges && !cast.level().topDown && legs.supported) {
        const double braking =
            patrol.speed * patrol.speed / (2 * entity.legs->balance.acceleration);
        const Vec2 ahead = body.position + Vec2(way * (entity.transform.size.x / 2 + braking), 0);
        const Vec2 below = ahead - Vec2(0, 1.5 * entity.legs->reach + length(entity.legs->hips));
        // A gap that is narrower than the body is no drop.
        const Vec2 across(way * entity.transform.size.x / 4, 0);
        WallQuery around(boundsAround(body.position, below + across * 3, 0.1));
        around.addSolids(cast, state, physics.solids(), index, WallQuery::Kinds::Footing);
        turns = !around.firstHit(body.position, ahead);
        for (int i = 0; i < 4 && turns; ++i)
            turns = !around.firstHit(ahead + across * i, below + across * i);
    }
    body.patrol.turned = body.patrol.turned != turns;
    return {body.patrol.turned ? -patrol.speed : patrol.speed, 0};
}

} // namespace

bool isBlocked(const Physics& physics, std::size_t index, Vec2 way) {
    const std::vector<Touch> touches = physics.touches(index);
    return std::any_of(touches.begin(), touches.end(), [&](const Touch& touch) {
        return touch.fixed && dot(touch.normal, normalized(way)) < -0.8;
    });
}

Vec2 wantedVelocity(const Cast& cast, const Physics& physics, SimState& state, std::size_t index) {
    const Entity& entity = cast[index];
    const EntityState& body = state.entities[index];
    if (entity.player) {
        const Vec2 held = state.controls.direction();
        return (cast.level().topDown ? normalized(held) : Vec2(held.x, 0)) *
               (entity.agility ? entity.agility->footSpeed : Agility().footSpeed);
    }
    if (entity.chaser && body.activity.move != Move::None)
        return state.components.of<ChaserState>()[entity.id].velocity;
    const Chase& chase = entity.legs->chase;
    if (const auto quarry = cast.linked(index, chase.target); quarry && quarry != index) {
        const EntityState& other = state.entities[*quarry];
        if (!other.isDead() &&
            (chase.range == 0 || length(other.position - body.position) <= chase.range)) {
            const Vec2 way = wayTo(cast, body, other.position);
            // The chase pauses during dialogue, when the player cannot run away.
            const bool waits =
                length(way) < nearEnough || state.levelState.dialogue || state.levelState.over;
            return waits ? Vec2() : shortenedTo(way * 8, chase.speed);
        }
    }
    if (entity.path && !entity.path->points.empty())
        return alongPath(cast, *entity.path, body, state.components.of<LegsState>()[entity.id]);
    return entity.patrol ? onPatrol(cast, physics, state, index) : Vec2();
}

} // namespace dabble
