#pragma once

#include "core/model/assets/timeline.h"
#include "core/model/components/move.h"

namespace dabble {

enum class Condition : std::uint8_t { Any, Yes, No };

constexpr auto choicesOf(Condition /*tag*/) {
    return std::array{"any", "yes", "no"};
}

/// A condition on the direction of movement. `Up` to `Right` each include the adjacent diagonals.
enum class Course : std::uint8_t { Any, None, Some, Up, Down, Left, Right, Sideways };

constexpr auto choicesOf(Course /*tag*/) {
    return std::array{"any", "none", "some", "up", "down", "left", "right", "sideways"};
}

enum class Aspect : std::uint8_t { Any, Up, Down, Left, Right };

constexpr auto choicesOf(Aspect /*tag*/) {
    return std::array{"any", "up", "down", "left", "right"};
}

struct AnimationRule {
    DABBLE_RECORD(AnimationRule);
    DABBLE_PROPERTY(Condition, grounded, Condition::Any, "Standing on something.");
    DABBLE_PROPERTY(Condition, climbing, Condition::Any, "On a ladder.");
    DABBLE_PROPERTY(Condition, suspended, Condition::Any, "Afloat in a liquid.");
    DABBLE_PROPERTY(Condition, hurt, Condition::Any, "Stunned by a hit, or dead.");
    DABBLE_PROPERTY(Move, move, Move::Any, "The move that a player or a chaser is making.");
    DABBLE_PROPERTY(Course, course, Course::Any,
                    "Where a player is steered, or anything else is moving. A diagonal counts as "
                    "both of its directions.");
    DABBLE_PROPERTY(Aspect, facing, Aspect::Any,
                    "Where a swimmer's head points; otherwise left or right.");
    DABBLE_PROPERTY(std::string, previous, {}, "The sequence that has been playing; or any.",
                    .refers = Refers::Sequence);
    DABBLE_PROPERTY(double, from, 0, "It has been playing for at least this long.",
                    .unit = Unit::Seconds, .min = 0, .max = longestTimeline);
    DABBLE_PROPERTY(double, until, 0, "It has been playing for less than this. 0 sets no limit.",
                    .unit = Unit::Seconds, .min = 0, .max = longestTimeline);
    DABBLE_PROPERTY(std::string, sequence, {}, "The sequence to play.", .refers = Refers::Sequence,
                    .required = true);
    DABBLE_PROPERTY(double, speed, 1, "How fast it plays at rest.", .unit = Unit::Factor, .min = 0,
                    .max = 100);
    DABBLE_PROPERTY(double, movement, 0, "Added to that for each u/s at which the entity moves.",
                    .unit = Unit::Factor, .min = 0, .max = 100, .step = 0.002);
};

struct Animator {
    DABBLE_RECORD(Animator);
    DABBLE_PROPERTY(std::vector<AnimationRule>, rules, {},
                    "The first whose conditions all hold chooses the sequence.", .hidden = true);
};

} // namespace dabble
