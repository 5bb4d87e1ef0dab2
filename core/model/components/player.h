#pragma once

#include "core/model/schema/record.h"

namespace dabble {

struct Player {
    DABBLE_RECORD(Player);
    DABBLE_PROPERTY(
        bool, respawns, true,
        "After a death it returns to its checkpoint or its start. Otherwise the game is lost.");
    DABBLE_PROPERTY(double, respawnDelay, 1, "From a death until then.", .unit = Unit::Seconds,
                    .min = 0, .max = 3600);
    DABBLE_PROPERTY(double, crushDepth, 0.35,
                    "It dies once something that moves has squeezed it by this share of its size.",
                    .min = 0.1, .max = 0.45);
};

enum class SwimStyle : std::uint8_t { Diver, Fish };

constexpr auto choicesOf(SwimStyle /*tag*/) {
    return std::array{"diver", "fish"};
}

struct Agility {
    DABBLE_RECORD(Agility);
    DABBLE_PROPERTY(double, footSpeed, 6, "Walking, and steering in the air.", .unit = Unit::Speed,
                    .min = 0, .max = 100, .step = 0.05);
    DABBLE_PROPERTY(double, jumpHeight, 2.5, "How high a jump from level ground goes.",
                    .unit = Unit::Length, .min = 0, .max = 100, .step = 0.02);
    DABBLE_PROPERTY(double, arcWidth, 4.9,
                    "How far a running jump goes on level ground. It decides the jump's own "
                    "gravity; with 0, that is the level's.",
                    .unit = Unit::Length, .min = 0, .max = 100, .step = 0.02);
    DABBLE_PROPERTY(
        double, jumpCut, 0.5,
        "Letting go of jump keeps this share of the rising speed. 1 makes every jump full.",
        .min = 0, .max = 1);
    DABBLE_PROPERTY(double, coyoteTime, 0.1,
                    "It can still jump this long after walking off a ledge.", .unit = Unit::Seconds,
                    .min = 0, .max = 1, .step = 0.002);
    DABBLE_PROPERTY(double, jumpBuffer, 0.1,
                    "A jump pressed this long before landing still happens.", .unit = Unit::Seconds,
                    .min = 0, .max = 1, .step = 0.002);
    DABBLE_PROPERTY(double, steepestSlope, 0.875, "Anything steeper is a wall.",
                    .unit = Unit::Angle, .min = 0, .max = 1.25);
    DABBLE_PROPERTY(double, climbSpeed, 4, "On a ladder or a rope.", .unit = Unit::Speed, .min = 0,
                    .max = 100, .step = 0.05);
    DABBLE_PROPERTY(double, accelerationTime, 0, "From standing to foot speed, on the ground.",
                    .unit = Unit::Seconds, .min = 0, .max = 60, .step = 0.005, .group = "Weight");
    DABBLE_PROPERTY(double, brakingTime, 0, "From foot speed to standing, on the ground.",
                    .unit = Unit::Seconds, .min = 0, .max = 60, .step = 0.005);
    DABBLE_PROPERTY(double, airAccelerationTime, 0,
                    "From no sideways speed to foot speed, in the air.", .unit = Unit::Seconds,
                    .min = 0, .max = 60, .step = 0.005);
    DABBLE_PROPERTY(double, airBrakingTime, 0, "From foot speed to no sideways speed, in the air.",
                    .unit = Unit::Seconds, .min = 0, .max = 60, .step = 0.005);
    DABBLE_PROPERTY(double, topFallSpeed, 0, "It falls no faster than this. 0 sets no limit.",
                    .unit = Unit::Speed, .min = 0, .max = 100, .step = 0.05);
    DABBLE_PROPERTY(int, airJumps, 0, "How many more full jumps it can make before it lands.",
                    .min = 0, .max = 1000, .step = 0.05, .group = "Moves");
    DABBLE_PROPERTY(bool, wallSlide, false, "Pressing against a wall slows its fall.");
    DABBLE_PROPERTY(double, wallSlideSpeed, 2, "How fast it slides down a wall.",
                    .unit = Unit::Speed, .min = 0, .max = 100, .step = 0.02);
    DABBLE_PROPERTY(bool, wallJump, false, "It can jump off a wall.");
    DABBLE_PROPERTY(double, wallJumpHeight, 2.5, "How high a jump off a wall goes.",
                    .unit = Unit::Length, .min = 0, .max = 100, .step = 0.02);
    DABBLE_PROPERTY(double, wallJumpDistance, 1.5,
                    "How far that jump carries it from the wall before the keys steer it again.",
                    .unit = Unit::Length, .min = 0, .max = 100, .step = 0.02);
    DABBLE_PROPERTY(double, dashDistance, 0,
                    "Out of liquid, boost dashes this far the way that it faces. 0 is no dash.",
                    .unit = Unit::Length, .min = 0, .max = 100, .step = 0.02);
    DABBLE_PROPERTY(double, dashTime, 0.15, "How long a dash takes. It does not fall meanwhile.",
                    .unit = Unit::Seconds, .min = 0, .max = 10, .step = 0.002);
    DABBLE_PROPERTY(double, dashCooldown, 0.3, "From the end of one dash until the next can begin.",
                    .unit = Unit::Seconds, .min = 0, .max = 3600);
    DABBLE_PROPERTY(int, airDashes, 1, "How many dashes it can make before it lands.", .min = 0,
                    .max = 1000, .step = 0.05);
    DABBLE_PROPERTY(std::string, runAction, {},
                    "It runs while this input action is held. Without one, it cannot run.",
                    .refers = Refers::Action);
    DABBLE_PROPERTY(double, runSpeed, 10, "Running, also through the air.", .unit = Unit::Speed,
                    .min = 0, .max = 100, .step = 0.05);
    DABBLE_PROPERTY(bool, crouch, false, "Down makes it crouch. It stays so under a low ceiling.");
    DABBLE_PROPERTY(double, crouchHeight, 0.875, "How tall it is while it crouches.",
                    .unit = Unit::Length, .min = 0.1, .max = 100, .step = 0.02);
    DABBLE_PROPERTY(double, crouchSpeed, 2.5, "How fast it crawls.", .unit = Unit::Speed, .min = 0,
                    .max = 100, .step = 0.05);
    DABBLE_PROPERTY(bool, glide, false, "Holding jump slows its fall.");
    DABBLE_PROPERTY(double, glideFallSpeed, 2, "How fast it sinks while it glides.",
                    .unit = Unit::Speed, .min = 0, .max = 100, .step = 0.02);
    DABBLE_PROPERTY(bool, ledgeGrab, false,
                    "It hangs from a ledge that it falls past. Up pulls it up, and Down lets go.");
    DABBLE_PROPERTY(double, pullUpTime, 0.3, "From hanging to standing on the ledge.",
                    .unit = Unit::Seconds, .min = 0.05, .max = 10, .step = 0.005);
    DABBLE_PROPERTY(double, swingPush, 9, "How hard Left and Right swing it on a rope.",
                    .unit = Unit::Acceleration, .min = 0, .max = 1000, .step = 0.05);
    DABBLE_PROPERTY(double, ropeJumpHeight, 1.5, "What a jump off a rope adds to its swing.",
                    .unit = Unit::Length, .min = 0, .max = 100, .step = 0.02);
    DABBLE_PROPERTY(SwimStyle, swimStyle, SwimStyle::Diver,
                    "A diver's head is at the top of its picture. A fish's is on the right; it "
                    "glides to a stop, and never stands on the bottom.",
                    .group = "Swimming");
    DABBLE_PROPERTY(double, swimSpeed, 4, "Added to the liquid's drift, head first.",
                    .unit = Unit::Speed, .min = 0, .max = 100, .step = 0.05);
    DABBLE_PROPERTY(double, turnRate, 7, "How fast a swimmer turns towards the keys held.",
                    .unit = Unit::AngularSpeed, .min = 0, .max = 1000, .step = 0.05);
    DABBLE_PROPERTY(double, boostFactor, 1.8, "Scales swim speed while boost is held.",
                    .unit = Unit::Factor, .min = 0, .max = 10);
    DABBLE_PROPERTY(double, uprightDelay, 1.5, "An idle swimmer turns upright after this long.",
                    .unit = Unit::Seconds, .min = 0, .max = 3600);
    DABBLE_PROPERTY(double, bobSpeed, 0.4,
                    "Swimming up at the surface lifts it this slowly, and then it dips again.",
                    .unit = Unit::Speed, .min = 0, .max = 10);
    DABBLE_PROPERTY(double, bobTime, 0.35, "How long each bob rises.", .unit = Unit::Seconds,
                    .min = 0, .max = 10);
    DABBLE_PROPERTY(double, tapTime, 0.5,
                    "Under water, Up opens a door only if it is let go sooner than this.",
                    .unit = Unit::Seconds, .min = 0, .max = 10);
    DABBLE_PROPERTY(double, wadeFactor, 0.5, "Scales foot speed on the bottom of a liquid.",
                    .unit = Unit::Factor, .min = 0, .max = 10);
    DABBLE_PROPERTY(double, breath, 0, "How long it can stay under water unhurt. 0 is for ever.",
                    .unit = Unit::Seconds, .min = 0, .max = 3600, .step = 0.05);
    DABBLE_PROPERTY(double, breathRecovery, 1, "From no breath to full breath, in the air.",
                    .unit = Unit::Seconds, .min = 0, .max = 3600);
    DABBLE_PROPERTY(double, drowningInterval, 1,
                    "Out of breath, it takes 1 damage at once, and again after each such time.",
                    .unit = Unit::Seconds, .min = 0.05, .max = 3600);

    bool uses(std::string_view key) const;
};

/// The parabola of a full jump: gravity = 8 × height / seconds².
struct JumpArc {
    /// In u/s. Box2D moves nothing faster than 120 u/s.
    static constexpr double fastestLaunch = 60;
    static constexpr double shortest = 0.1;

    double gravity = 0;
    double launchSpeed = 0;
    /// The arc is wider than `arcWidth`, to keep the jump's speed in range.
    bool lengthened = false;

    JumpArc(const Agility& agility, double levelGravity) : gravity(levelGravity) {
        const double height = agility.jumpHeight;
        if (agility.arcWidth > 0 && agility.footSpeed > 0 && height > 0) {
            const double asked = agility.arcWidth / agility.footSpeed;
            const double seconds = std::max({asked, shortest, 4 * height / fastestLaunch});
            lengthened = seconds > asked;
            gravity = 8 * height / (seconds * seconds);
        }
        launchSpeed = std::sqrt(2 * gravity * height);
    }
};

} // namespace dabble
