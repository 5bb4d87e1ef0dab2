#pragma once

#include "core/sim/cast.h"

namespace dabble {

/// One end of a joint.
struct JointEnd {
    std::size_t entity = terrainEntity; ///< That stands for the world.
    Vec2 anchor;                        ///< In the entity's frame.
    bool isLoose = false;               ///< It is a dynamic body, which the joint can move.
    bool mirrored = false;              ///< The entity is, and `anchor` has been.

    bool operator==(const JointEnd&) const = default;
};

/// A joint with its names looked up, and its measures at rest worked out.
struct JointPlan {
    std::size_t owner = 0;
    /// Among the owner's joints. Those that hold a player to a grip have numbers of their own.
    std::size_t number = 0;
    Joint joint;
    JointEnd own;
    JointEnd target;
    double angle = 0; ///< Of the own end against the target.

    bool operator==(const JointPlan&) const = default;
};

/// The joints that are switched on and can move something, in the order of their owners' ids.
std::vector<JointPlan> planJoints(const Cast& cast, const SimState& state);
/// The joints by which players hang from grips.
std::vector<JointPlan> planHolds(const Cast& cast, const SimState& state);

Vec2 anchorInWorld(const SimState& state, std::size_t entity, Vec2 anchor);
/// Where a joint with no target holds the world.
Vec2 worldAnchorOf(const Cast& cast, std::size_t owner, const Joint& joint);
/// The length at rest of a spring or a rope, whose target may be the world.
double restLengthOf(const Cast& cast, std::size_t owner, const Joint& joint,
                    std::optional<std::size_t> target);
/// Where a player's hands are, from its centre.
Vec2 handsOf(const Entity& player);

} // namespace dabble
