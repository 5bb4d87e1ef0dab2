#pragma once

// What followers, schools and legs remember. It is kept by id, so that it outlasts a recast and
// costs other entities nothing.

#include "core/model/geometry.h"

#include <cstdint>
#include <string>
#include <vector>

namespace dabble {

enum class FollowerMode : std::uint8_t { Idle, Rotating, Swimming };

/// Its heading is in its `EntityState`.
struct FollowerState {
    static constexpr std::string_view component = "follower";

    FollowerMode mode = FollowerMode::Idle;
    std::vector<Vec2> route; ///< The corners that are left, ending with its goal.
    Vec2 lineStart;          ///< Of the line to the first of them.
    double travelled = 0;    ///< Along that line.
    double speed = 0;
    Vec2 expected; ///< Where the last step meant to put it.
    int idleTicks = 0;
    int stuckTicks = 0;
    bool steered = false;    ///< By keys, in the last step.
    std::string target;      ///< As of the last step.
    std::int64_t joined = 0; ///< When it began to follow that, which is its place in the line.

    bool operator==(const FollowerState&) const = default;
};

struct Fish {
    Vec2 position;
    Vec2 direction{1, 0}; ///< Of length 1.
    Vec2 wish;            ///< Where it wants to go, of any length.
    double speed = 0;
    double distance = 0; ///< For its wiggle.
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
    Vec2 velocity;     ///< While it is planted, the ground's.
    double raised = 0; ///< Above the floor of a top-down level.
    Vec2 guide;        ///< The point that its PD controller tracks.

    // Its latest step
    std::uint32_t steps = 0;
    double progress = 0; ///< Past 1, it is overdue.
    Vec2 start;          ///< Moves along with the body.
    Vec2 target;         ///< On the ground.
    double ahead = 0;    ///< How far in front of its place that is, at speed.
    Vec2 scatter;        ///< Added to its place.
    double lift = 0;
    double haste = 1;    ///< Scales its rate.
    double patience = 1; ///< Scales how far it may fall behind before the next.

    bool operator==(const Foot&) const = default;
};

enum class Posture : std::uint8_t { Standing, Stumbling, Fallen, Rising };

struct LegsState {
    static constexpr std::string_view component = "legs";

    std::vector<Foot> feet;
    Vec2 place;         ///< The body's, when the feet last moved.
    Vec2 pace;          ///< Its velocity over the ground, smoothed.
    double heading = 0; ///< Which way it faces, in a top-down level.

    // Of a body that they carry
    Posture posture = Posture::Standing;
    int postureTicks = 0;
    Vec2 driven;      ///< The velocity that they gave it. What differs after a step was a shove.
    double lurch = 0; ///< Recent shoves, as a speed.
    double tilt = 0;  ///< The side on which it falls: 1 is counter-clockwise.
    bool supported = false;
    bool leaping = false;
    bool onLedge = false;
    Vec2 groundVelocity;
    int unplantedTicks = 0;
    int waypoint = 0; ///< Counts on through its path's points and back.

    bool operator==(const LegsState&) const = default;
    bool isDown() const { return posture == Posture::Fallen || posture == Posture::Rising; }
};

const char* modeName(FollowerMode mode);
const char* postureName(Posture posture);

} // namespace dabble
