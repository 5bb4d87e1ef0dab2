#include "core/sim/physics/joint_plans.h"

#include "core/sim/animation/frame_boxes.h"
#include "core/sim/player/moves_state.h"

namespace dabble {
namespace {

Box startBoxOf(const Cast& cast, std::size_t entity) {
    return {cast.startOf(entity), {}, cast.componentsOf(entity).transform.rotation};
}

/// A joint to a part of a body holds that body.
JointEnd endAt(const Cast& cast, const SimState& state, std::optional<std::size_t> entity,
               Vec2 anchor) {
    if (!entity)
        return {terrainEntity, anchor};
    const std::size_t carrier = cast.carrierOf(*entity);
    const bool isBody = cast.componentsOf(carrier).isDynamic();
    if (isBody && carrier != *entity)
        anchor = startBoxOf(cast, carrier).toLocal(startBoxOf(cast, *entity).toWorld(anchor));
    const std::size_t held = isBody ? carrier : *entity;
    const EntityState& pose = state.entities[held];
    return {held, mirroredIf(pose.mirrored, anchor), isBody && isLoose(pose), pose.mirrored};
}

/// Has a joint of an instance that was spawned mirrored turn and slide the other way.
void mirrorMotion(Joint& joint, const Box& mirror) {
    joint.angleLimits = {-joint.angleLimits.max, -joint.angleLimits.min};
    joint.motorSpin = -joint.motorSpin;
    joint.axis =
        rotated(mirroredIf(true, joint.axis), joint.target.empty() ? 2 * mirror.rotation : 0);
}

double startAngleOf(const Cast& cast, const JointEnd& end) {
    if (end.entity == terrainEntity)
        return 0;
    const auto mirror = cast.mirrorOf(end.entity);
    const double angle = startBoxOf(cast, end.entity).rotation;
    return mirror ? 2 * mirror->rotation - angle : angle;
}

/// A rope of light links stretches under a player. So the player is also tied straight to the top
/// of the rope, by the length that lies between. A rope that can break must bear the load itself.
std::optional<JointPlan> tetherOf(const Cast& cast, const SimState& state, JointPlan hold) {
    constexpr int mostLinks = 512;
    std::optional<std::size_t> link = hold.target.entity;
    Vec2 point = hold.target.anchor;
    double reach = 0;
    for (int passed = 0; link && cast.componentsOf(*link).grip; ++passed) {
        const std::vector<Joint>& joints = cast.componentsOf(*link).joints;
        if (passed == mostLinks || joints.size() != 1 || !joints[0].enabled ||
            joints[0].breakingForce > 0 ||
            (joints[0].kind != JointKind::Hinge && joints[0].kind != JointKind::Rope))
            return std::nullopt;
        const Joint& joint = joints[0];
        const auto target = joint.target.empty() ? std::nullopt : cast.linked(link, joint.target);
        if (!target && !joint.target.empty())
            return std::nullopt;
        reach += length(joint.anchor - point) +
                 (joint.hasLength() ? restLengthOf(cast, *link, joint, target) : 0);
        point = target ? joint.targetAnchor : worldAnchorOf(cast, *link, joint);
        link = target;
    }
    ++hold.number;
    hold.joint = {.kind = JointKind::Rope, .length = reach, .collides = true};
    hold.target = endAt(cast, state, link, point);
    return hold.target.entity == hold.own.entity ? std::nullopt : std::optional(hold);
}

} // namespace

Vec2 anchorInWorld(const SimState& state, std::size_t entity, Vec2 anchor) {
    const EntityState& pose = state.entities[entity];
    return pose.position + rotated(mirroredIf(pose.mirrored, anchor), pose.rotation);
}

Vec2 worldAnchorOf(const Cast& cast, std::size_t owner, const Joint& joint) {
    const auto mirror = cast.mirrorOf(owner);
    return mirror ? mirror->mirrored(joint.targetAnchor) : joint.targetAnchor;
}

double restLengthOf(const Cast& cast, std::size_t owner, const Joint& joint,
                    std::optional<std::size_t> target) {
    if (joint.length > 0)
        return joint.length;
    return length(
        startBoxOf(cast, owner).toWorld(joint.anchor) -
        (target ? startBoxOf(cast, *target).toWorld(joint.targetAnchor) : joint.targetAnchor));
}

std::vector<JointPlan> planJoints(const Cast& cast, const SimState& state) {
    std::vector<JointPlan> plans;
    for (const std::size_t owner : cast.jointed) {
        // Only the whole entity has its own anchors in the world.
        const std::vector<Joint>& joints = cast[owner].joints;
        for (std::size_t number = 0; number < joints.size(); ++number) {
            const Joint& joint = joints[number];
            const auto target =
                joint.target.empty() ? std::nullopt : cast.linked(owner, joint.target);
            if (!joint.enabled || (!target && !joint.target.empty()))
                continue;
            JointPlan plan{owner, number, joint, endAt(cast, state, owner, joint.anchor),
                           endAt(cast, state, target,
                                 target ? joint.targetAnchor : worldAnchorOf(cast, owner, joint))};
            if (const auto mirror = cast.mirrorOf(owner))
                mirrorMotion(plan.joint, *mirror);
            plan.joint.length = restLengthOf(cast, owner, joint, target);
            plan.angle = startAngleOf(cast, plan.own) - startAngleOf(cast, plan.target);
            if (plan.own.entity != plan.target.entity && (plan.own.isLoose || plan.target.isLoose))
                plans.push_back(std::move(plan));
        }
    }
    return plans;
}

std::vector<JointPlan> planHolds(const Cast& cast, const SimState& state) {
    std::vector<JointPlan> plans;
    for (const std::size_t player : cast.players) {
        const MovesState moves = movesOf(cast, state, player);
        const auto grip = moves.grip.empty() ? std::nullopt : cast.indexOf(moves.grip);
        if (!grip || !isLoose(state.entities[player]) || cast.carrierOf(*grip) == player)
            continue;
        plans.push_back({player, maxJoints, Joint(),
                         endAt(cast, state, player, handsOf(cast.componentsOf(player))),
                         endAt(cast, state, grip, moves.hold)});
        if (auto tether = tetherOf(cast, state, plans.back()))
            plans.push_back(std::move(*tether));
    }
    return plans;
}

Vec2 handsOf(const Entity& player) {
    const Box body = localBodyOf(player);
    return body.centre + Vec2(0, 0.3 * body.size.y);
}

} // namespace dabble
