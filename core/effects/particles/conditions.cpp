#include "core/effects/particles/conditions.h"

namespace dabble {
namespace {

bool isInLiquid(const Cast& cast, const SimState& state, Vec2 point) {
    return std::any_of(cast.liquids.begin(), cast.liquids.end(),
                       [&](std::size_t i) { return cast.box(i, state).contains(point); });
}

bool isUnderWater(const Cast& cast, const SimState& state, std::size_t entity, double depth) {
    const Box box = cast.box(entity, state);
    return isInLiquid(cast, state, box.centre) &&
           isInLiquid(cast, state, {box.centre.x, box.bounds().max.y + depth});
}

const PlayerState* playerOf(const Cast& cast, const SimState& state, std::size_t entity) {
    for (std::optional at = entity; at; at = cast.hierarchy().parentOf(*at))
        if (cast[*at].player)
            return &state.entities[*at].player;
    return nullptr;
}

} // namespace

EmitterPose emitterPoseOf(const Cast& cast, const SimState& state, std::size_t entity,
                          const Emitter& emitter) {
    constexpr double slowest = 0.1;
    const EntityState& pose = state.entities[entity];
    const PlayerState* player = playerOf(cast, state, entity);
    const auto is = [player](Stance stance) { return player && player->stance == stance; };
    const bool swims = is(Stance::Suspended) && player->steering;

    EmitterPose place{pose.position, pose.velocity, pose.rotation, pose.mirrored,
                      cast[entity].transform.size};
    place.flow = cast[entity].liquid ? cast[entity].liquid->directionOfFlow : Vec2();
    place.boosting = swims && state.input.holds(Action::Boost);
    const auto isDeep = [&] { return isUnderWater(cast, state, entity, emitter.minDepth); };
    switch (emitter.when) {
    case EmitWhen::Always:
    case EmitWhen::Splash:
    case EmitWhen::OnDeath:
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
    case EmitWhen::Moving:
        place.active = length(pose.velocity) > slowest;
        break;
    }
    return place;
}

} // namespace dabble
