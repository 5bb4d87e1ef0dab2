#pragma once

// The state of followers, schools and legs. It is stored by entity id, so that it survives a new
// `Cast` and costs other entities nothing.

#include "core/model/math/geometry.h"

#include <cstdint>
#include <string>
#include <vector>

namespace dabble {

enum class FollowerMode : std::uint8_t { Idle, Rotating, Swimming };

/// A follower's heading is in its `EntityState`.
struct FollowerState {
    static constexpr std::string_view component = "follower";

    FollowerMode mode = FollowerMode::Idle;
    std::vector<Vec2> route; ///< The remaining corners, ending with the goal.
    Vec2 lineStart;          ///< Start of the straight line to the next corner.
    double travelled = 0;    ///< Distance covered from `lineStart`.
    double speed = 0;
    Vec2 expected; ///< The position that the last step aimed for.
    int idleTicks = 0;
    int stuckTicks = 0;
    bool steered = false; ///< The player's keys steered it in the last step.
    std::string target;   ///< The follower's target in the last step.
    /// The level's clock when it began to follow `target`. Orders a queue of followers.
    std::int64_t joined = 0;

    bool operator==(const FollowerState&) const = default;
};

struct Fish {
    Vec2 position;
    Vec2 direction{1, 0}; ///< Of length 1.
    Vec2 wish;            ///< The velocity that the fish steers towards.
    double speed = 0;
    double distance = 0; ///< Distance swum, which drives the wiggle.
    double fright = 0;   ///< From 0 to 1.
    bool mirrored = false;

    bool operator==(const Fish&) const = default;
};

struct SchoolState {
    static constexpr std::string_view component = "school";

    std::vector<Fish> fish;  ///< The first is the entity.
    std::size_t checked = 0; ///< So many are known not to have been scattered into a solid.

    bool operator==(const SchoolState&) const = default;
};

enum class FootPhase : std::uint8_t { Loose, Planted, Stepping };

struct Foot {
    FootPhase phase = FootPhase::Loose;
    Vec2 position;
    Vec2 velocity;     ///< While the foot is planted, the ground's velocity.
    double raised = 0; ///< Height above the floor, in a top-down level.
    Vec2 guide;        ///< The point that the foot's PD controller tracks.

    // The foot's latest step
    std::uint32_t steps = 0;
    double progress = 0; ///< From 0 to 1. Above 1, the step is overdue.
    Vec2 start;          ///< Moves along with the body.
    Vec2 target;         ///< On the ground.
    double ahead = 0;    ///< How far `target` leads the foot's rest position, at speed.
    Vec2 scatter;        ///< A random offset to the foot's rest position.
    double lift = 0;
    double haste = 1;    ///< Scales the step's speed.
    double patience = 1; ///< Scales how far the foot may lag before its next step.

    bool operator==(const Foot&) const = default;
};

enum class Posture : std::uint8_t { Standing, Stumbling, Fallen, Rising };

struct LegsState {
    static constexpr std::string_view component = "legs";

    std::vector<Foot> feet;
    Vec2 place;         ///< The body's position when the feet last moved.
    Vec2 pace;          ///< The body's velocity over the ground, smoothed.
    double heading = 0; ///< The angle that the body faces, in a top-down level.

    // Only for a body that the legs carry
    Posture posture = Posture::Standing;
    int postureTicks = 0;
    /// The velocity that the legs set. Any difference after the physics step is a shove.
    Vec2 driven;
    double lurch = 0; ///< Recent shoves, as a speed.
    double tilt = 0;  ///< The direction of a fall: 1 is counter-clockwise.
    bool supported = false;
    bool leaping = false;
    bool onLedge = false;
    Vec2 groundVelocity;
    int unplantedTicks = 0;
    int waypoint = 0; ///< Counts through the path's points, out and back.

    bool operator==(const LegsState&) const = default;
    bool isDown() const { return posture == Posture::Fallen || posture == Posture::Rising; }
};

const char* modeName(FollowerMode mode);
const char* postureName(Posture posture);

} // namespace dabble
