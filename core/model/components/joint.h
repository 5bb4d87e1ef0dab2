#pragma once

#include "core/model/schema/record.h"

namespace dabble {

enum class JointKind : std::uint8_t { Hinge, Weld, Slider, Spring, Rope };

constexpr auto choicesOf(JointKind /*tag*/) {
    return std::array{"hinge", "weld", "slider", "spring", "rope"};
}

inline constexpr std::size_t maxJoints = 64; ///< Of one entity.

/// Angles, travel and motors are those of the joint's entity against its target. They count from
/// where both start.
struct Joint {
    DABBLE_RECORD(Joint);
    DABBLE_PROPERTY(JointKind, kind, JointKind::Hinge,
                    "A hinge turns, a weld is rigid, a slider runs along a line, a spring pulls "
                    "and pushes, and a rope only pulls.",
                    .required = true);
    DABBLE_PROPERTY(std::string, target, {},
                    "The entity or the part that it is joined to. Without one, the world.",
                    .refers = Refers::Entity);
    DABBLE_PROPERTY(Vec2, anchor, {}, "Where it holds this entity, from its centre.",
                    .unit = Unit::Length, .min = -1e4, .max = 1e4, .step = 0.0625);
    DABBLE_PROPERTY(Vec2, targetAnchor, {},
                    "Where it holds the target, from its centre. With no target, a place in the "
                    "world.",
                    .unit = Unit::Length, .step = 0.0625);
    DABBLE_PROPERTY(Vec2, axis, Vec2(1, 0), "The way that it slides. It turns with the target.",
                    .min = -100, .max = 100);
    DABBLE_PROPERTY(double, length, 0, "At rest. 0 is the distance at which the anchors start.",
                    .unit = Unit::Length, .min = 0, .max = 1e4, .step = 0.0625);
    DABBLE_PROPERTY(double, frequency, 1.5, "How quickly it bounces.", .unit = Unit::Hertz,
                    .min = 0.01, .max = 15);
    DABBLE_PROPERTY(double, damping, 0.2, "0 bounces on and on, and 1 settles without a bounce.",
                    .min = 0, .max = 10, .step = 0.005);
    DABBLE_PROPERTY(bool, limited, false, "It can only turn or travel so far.");
    DABBLE_PROPERTY(Range, angleLimits, Range(-pi / 4, pi / 4), "Counter-clockwise.",
                    .unit = Unit::Angle, .min = -1000, .max = 1000);
    DABBLE_PROPERTY(Range, travelLimits, Range(-2, 2),
                    "Along the axis, or from the length at rest.", .unit = Unit::Length,
                    .min = -1e4, .max = 1e4, .step = 0.0625);
    DABBLE_PROPERTY(double, friction, 0, "Resists its turning.", .unit = Unit::Torque, .min = 0,
                    .max = 1e9, .step = 0.5);
    DABBLE_PROPERTY(bool, motor, false, "A motor drives it. At no speed, that is a brake.");
    DABBLE_PROPERTY(double, motorSpin, pi / 2, "Counter-clockwise.", .unit = Unit::AngularSpeed,
                    .min = -60, .max = 60);
    DABBLE_PROPERTY(double, motorSpeed, 2, "Along the axis.", .unit = Unit::Speed, .min = -100,
                    .max = 100, .step = 0.02);
    DABBLE_PROPERTY(double, throttle, 1, "Scales the motor's speed. Below 0, it runs backwards.",
                    .unit = Unit::Factor, .min = -10, .max = 10);
    DABBLE_PROPERTY(double, motorTorque, 10'000, "The most that the motor can give.",
                    .unit = Unit::Torque, .min = 0, .max = 1e9, .step = 1);
    DABBLE_PROPERTY(double, motorForce, 10'000, "The most that the motor can give.",
                    .unit = Unit::Force, .min = 0, .max = 1e9, .step = 1);
    DABBLE_PROPERTY(double, breakingForce, 0,
                    "More than this breaks it. A weight pulls with its kg × gravity. 0 is never.",
                    .unit = Unit::Force, .min = 0, .max = 1e9, .step = 1);
    DABBLE_PROPERTY(bool, collides, false, "The two also collide with each other.");
    DABBLE_PROPERTY(Color, color, Color(0xc9a26bff), "Of the line between the anchors.");
    DABBLE_PROPERTY(bool, enabled, true, "Cutting or breaking it switches this off.");
    DABBLE_PROPERTY(std::string, name, {}, "What the editor calls it.", .group = firstRows);

    bool uses(std::string_view key) const;
    /// Whether it keeps its anchors a distance apart, and not together.
    bool hasLength() const { return kind == JointKind::Spring || kind == JointKind::Rope; }
};

struct Grip {
    DABBLE_RECORD(Grip);
    DABBLE_PROPERTY(bool, automatic, true,
                    "A player in the air catches it by touching it. Otherwise that takes Up.");
};

} // namespace dabble
