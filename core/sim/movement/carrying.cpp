#include "core/sim/movement/carrying.h"

#include "core/sim/animation/frame_boxes.h"
#include "core/sim/movement/motions.h"

namespace dabble {

namespace {

/// A move of more than this in one step, on top of the parent's, is a leap.
constexpr double longestCarry = 2;

struct Placement {
    Vec2 position;
    double rotation = 0;
    bool mirrored = false;
};

Placement placementOf(const Cast& cast, const SimState& state, std::size_t index) {
    const auto keyed = cast.animatedValues().poses.find(index);
    AnimatedValues::Pose pose =
        keyed == cast.animatedValues().poses.end() ? AnimatedValues::Pose() : keyed->second;
    if (!cast.swaying.empty()) {
        const AnimatedValues::Pose sway = swayOf(cast.componentsOf(index), state.entities[index]);
        pose = {pose.offset + sway.offset, pose.turn + sway.turn};
    }
    const double rotation = cast.componentsOf(index).transform.rotation + pose.turn;
    const auto parent = cast.hierarchy().parentOf(index);
    if (const EntityState& own = state.entities[index]; own.host.driven) {
        const DrivenPose& driven = state.levelState.host.driven.at(cast.idOf(index));
        const double side = own.mirrored ? -1 : 1;
        return {driven.shown + pose.offset, rotation * side + driven.turn, own.mirrored};
    }
    if (!parent)
        return {cast.startOf(index) + pose.offset, rotation, state.entities[index].mirrored};
    const EntityState& now = state.entities[*parent];
    const double side = now.mirrored ? -1 : 1;
    const Boxed<Attachment>& held = cast.componentsOf(index).attachment;
    const auto point = held ? frameBoxOf(cast, state, *parent, held->point) : std::nullopt;
    const Vec2 local = (point ? held->offset : offsetFromParent(cast, index)) + pose.offset;
    return {(point ? point->centre : now.position) +
                rotated({local.x * side, local.y}, now.rotation),
            now.rotation + (rotation - cast.componentsOf(*parent).transform.rotation) * side,
            now.mirrored};
}

} // namespace

Vec2 offsetFromParent(const Cast& cast, std::size_t index) {
    const std::size_t parent = *cast.hierarchy().parentOf(index);
    const Entity& carrier = cast.componentsOf(parent);
    // A path follower starts at the path's first point.
    const Vec2 start =
        carrier.followsPath() ? cast.authored(parent).path->points.front() : cast.startOf(parent);
    return rotated(cast.startOf(index) - start, -carrier.transform.rotation);
}

void placeCarried(const Cast& cast, SimState& state, Placing placing) {
    for (const std::size_t index : cast.carried) {
        const Placement to = placementOf(cast, state, index);
        EntityState& entity = state.entities[index];
        entity.moved =
            entity.moved || to.position != entity.position || to.rotation != entity.rotation;
        if (placing == Placing::Teleport && to.position != entity.position)
            entity.previous = to.position - entity.travel();
        const bool flips = std::exchange(entity.mirrored, to.mirrored) != to.mirrored;
        entity.position = to.position;
        entity.rotation = to.rotation;
        if (placing == Placing::Teleport)
            continue;

        const auto parent = cast.hierarchy().parentOf(index);
        const Vec2 carried = parent ? state.entities[*parent].travel() : Vec2();
        if (flips || length(entity.travel() - carried) > longestCarry)
            entity.previous = entity.position - carried;
        entity.velocity = entity.travel() * ticksPerSecond;
        if (const Entity& carrier = cast.componentsOf(cast.carrierOf(index));
            placing == Placing::BeforePhysics && (carrier.isDynamic() || carrier.isFollower()))
            entity.velocity += state.entities[cast.carrierOf(index)].velocity;
    }
}

Vec2 startForPosition(const Cast& cast, const SimState& state, std::size_t index, Vec2 position) {
    Vec2 shift = position - placementOf(cast, state, index).position;
    if (const auto parent = cast.hierarchy().parentOf(index)) {
        const EntityState& now = state.entities[*parent];
        shift = rotated(shift, -now.rotation);
        shift =
            rotated(mirroredIf(now.mirrored, shift), cast.componentsOf(*parent).transform.rotation);
    }
    return cast.startOf(index) + shift;
}

double startForRotation(const Cast& cast, const SimState& state, std::size_t index,
                        double rotation) {
    const Placement placed = placementOf(cast, state, index);
    const double side = placed.mirrored && cast.hierarchy().parentOf(index) ? -1 : 1;
    return wrapAngle(cast.componentsOf(index).transform.rotation +
                     (rotation - placed.rotation) * side);
}

} // namespace dabble
