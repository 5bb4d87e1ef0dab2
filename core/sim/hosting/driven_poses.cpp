#include "core/sim/hosting/driven_poses.h"

#include "core/sim/liquids/liquid_physics.h"
#include "core/sim/movement/carrying.h"

namespace dabble {

namespace {

/// Gives a driven player the stance that animators, emitters and legs ask about.
void senseDrivenPlayer(const Cast& cast, const Solids& solids, SimState& state, std::size_t index) {
    constexpr double groundReach = 0.15;
    constexpr double slowestWalk = 0.1;
    const Entity& entity = cast.componentsOf(index);
    EntityState& body = state.entities[index];
    if (body.liquid != noIndex && !body.player.leaping && !isWading(entity, body)) {
        body.player.stance = Stance::Suspended;
        return;
    }
    const double height = entity.legs ? entity.legs->reach : entity.transform.size.y / 2;
    const bool stands =
        cast.level().topDown ||
        solids.firstHit(index, body.position, body.position - Vec2(0, height + groundReach));
    body.player.stance = stands ? Stance::Grounded : Stance::Airborne;
    body.player.steering =
        (cast.level().topDown ? length(body.velocity) : std::abs(body.velocity.x)) > slowestWalk;
}

} // namespace

void showDriven(const Cast& cast, SimState& state, DrivenEntity entity, Vec2 position) {
    EntityState& body = state.entities[entity.index];
    const double own = cast.componentsOf(entity.index).transform.rotation;
    body.position = entity.pose->shown = position;
    body.previous = entity.pose->reached;
    body.velocity = entity.pose->velocity;
    body.rotation = (body.mirrored ? -own : own) + entity.pose->turn;
}

std::vector<DrivenEntity> rewindDriven(const Cast& cast, SimState& state) {
    std::vector<DrivenEntity> entities;
    bool anyMoves = false;
    for (auto& [id, pose] : state.levelState.host.driven) {
        entities.push_back({*cast.indexOf(id), &pose});
        anyMoves = anyMoves || pose.shown != pose.reached;
        showDriven(cast, state, entities.back(), pose.reached);
    }
    if (anyMoves)
        placeCarried(cast, state, Placing::Teleport);
    return entities;
}

void advanceDriven(const Cast& cast, const Solids& solids, SimState& state,
                   const std::vector<DrivenEntity>& entities) {
    int& ticksLeft = state.levelState.host.ticksToGoals;
    for (const DrivenEntity& entity : entities) {
        DrivenPose& pose = *entity.pose;
        const Vec2 next =
            ticksLeft > 1 ? pose.reached + (pose.goal - pose.reached) / ticksLeft : pose.goal;
        showDriven(cast, state, entity, next);
        pose.reached = next;
        EntityState& body = state.entities[entity.index];
        body.moved = true; // It may also have been turned or resized.
        if (pose.velocity != Vec2())
            body.heading = angleOf(pose.velocity);
        if (cast.componentsOf(entity.index).player)
            senseDrivenPlayer(cast, solids, state, entity.index);
    }
    ticksLeft = std::max(0, ticksLeft - 1);
}

void keepDriven(const Cast& cast, SimState& state) {
    std::map<std::string, DrivenPose>& driven = state.levelState.host.driven;
    for (auto entry = driven.begin(); entry != driven.end();) {
        const auto index = cast.indexOf(entry->first);
        const bool stays = index && cast.carrierOf(*index) == *index;
        if (index)
            state.entities[*index].host.driven = stays;
        if (stays)
            showDriven(cast, state, {*index, &entry->second}, entry->second.shown);
        entry = stays ? std::next(entry) : driven.erase(entry);
    }
}

} // namespace dabble
