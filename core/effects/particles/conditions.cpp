#include "core/effects/particles/conditions.h"

#include "core/sim/animation/frame_boxes.h"

namespace dabble {
namespace {

bool isUnderWater(const Currents& currents, const Box& box, double depth) {
    return currents.isInLiquid(box.centre) &&
           currents.isInLiquid({box.centre.x, box.bounds().max.y + depth});
}

const PlayerState* playerOf(const Cast& cast, const SimState& state, std::size_t entity) {
    for (std::optional at = entity; at; at = cast.hierarchy().parentOf(*at))
        if (cast.componentsOf(*at).player)
            return &state.entities[*at].player;
    return nullptr;
}

} // namespace

EmitterPose emitterPoseOf(const Cast& cast, const SimState& state, std::size_t entity,
                          const Emitter& emitter, const Currents& currents) {
    constexpr double slowest = 0.1;
    const EntityState& pose = state.entities[entity];
    const PlayerState* player = playerOf(cast, state, entity);
    const auto is = [player](Stance stance) { return player && player->stance == stance; };
    const bool swims = is(Stance::Suspended) && player->steering;

    EmitterPose place{pointOf(cast, state, entity, emitter.point), pose.velocity, pose.rotation,
                      pose.mirrored, cast.componentsOf(entity).transform.size};
    place.travel = pose.travel();
    place.pinned = pose.pinned || state.entities[cast.carrierOf(entity)].pinned;
    place.swings = cast.carrierOf(entity) != entity;
    place.flow = cast.componentsOf(entity).liquid
                     ? cast.componentsOf(entity).liquid->directionOfFlow
                     : Vec2();
    // Streaks are born all over a liquid, wherever that now is.
    if (const LiquidBody* own = emitter.flowStreaks ? currents.shapedLiquidOf(entity) : nullptr) {
        const Bounds bounds = own->bounds();
        place.active = bounds.max.y > bounds.min.y;
        place.position = place.active ? bounds.centre() : place.position;
        place.size = place.active ? bounds.size() : place.size;
        place.rotation = 0;
        place.travel = {};
        place.pinned = false;
    }
    place.boosting = swims && state.input.holds(Action::Boost);
    const auto isDeep = [&] {
        return isUnderWater(currents, bodyOf(cast, state, entity), emitter.minDepth);
    };
    const bool hasRoom = place.active;
    switch (emitter.when) {
    case EmitWhen::Always:
    case EmitWhen::Splash:
    case EmitWhen::OnDeath:
    case EmitWhen::OnCollision:
    case EmitWhen::Destroyed:
        break;
    case EmitWhen::Submerged:
        place.active = isDeep();
        break;
    case EmitWhen::Swimming:
        place.active = swims && isDeep();
        break;
    case EmitWhen::Boosting:
        place.active = place.boosting && isDeep();
        break;
    case EmitWhen::Grounded:
        place.active = is(Stance::Grounded);
        break;
    case EmitWhen::Walking:
        place.active = is(Stance::Grounded) && player->steering;
        break;
    case EmitWhen::Airborne:
        place.active = is(Stance::Airborne);
        break;
    case EmitWhen::InMove: {
        const Activity& activity = state.entities[cast.carrierOf(entity)].activity;
        place.active =
            emitter.move == Move::Any ? activity.move != Move::None : activity.move == emitter.move;
        place.restarts = activity.began;
        break;
    }
    case EmitWhen::Moving:
        place.active = length(pose.velocity) > slowest;
        break;
    }
    place.active = place.active && hasRoom && !pose.host.stopped;
    return place;
}

} // namespace dabble
