#pragma once

// Components that chase and shoot.

#include "core/model/schema/record.h"

namespace dabble {

enum class Travel : std::uint8_t { Walk, Swim, Fly };

constexpr auto choicesOf(Travel /*tag*/) {
    return std::array{"walk", "swim", "fly"};
}

struct Chaser {
    DABBLE_RECORD(Chaser);
    DABBLE_PROPERTY(
        Travel, travel, Travel::Walk,
        "A swimmer keeps to its liquid. Swimmers and fliers find their way round walls.");
    DABBLE_PROPERTY(std::string, tag, {},
                    "It chases the nearest that has this tag, prefab or id. Without one, a player.",
                    .refers = Refers::Tag, .typed = true);
    DABBLE_PROPERTY(double, speed, 3, "How fast it chases.", .unit = Unit::Speed, .min = 0,
                    .max = 100, .step = 0.02);
    DABBLE_PROPERTY(double, range, 6, "It notices what is this near.", .unit = Unit::Length,
                    .min = 0, .max = 1000, .step = 0.0625);
    DABBLE_PROPERTY(bool, needsSight, true, "It does not see through walls.");
    DABBLE_PROPERTY(double, giveUpRange, 9, "Once it chases, it loses what is further than this.",
                    .unit = Unit::Length, .min = 0, .max = 1000, .step = 0.0625);
    DABBLE_PROPERTY(
        double, giveUpTime, 1.5,
        "It makes for the place where it lost its quarry for this long, and then gives up.",
        .unit = Unit::Seconds, .min = 0, .max = 3600);
    DABBLE_PROPERTY(double, keepDistance, 0, "It comes no nearer than this, as a shooter would.",
                    .unit = Unit::Length, .min = 0, .max = 1000, .step = 0.0625);
    DABBLE_PROPERTY(bool, stopsAtEdges, true, "Otherwise it walks off ledges.");
    DABBLE_PROPERTY(double, jumpHeight, 0, "How high it jumps at a wall that is in its way.",
                    .unit = Unit::Length, .min = 0, .max = 50, .step = 0.02);
    DABBLE_PROPERTY(bool, goesHome, true, "Having given up, it returns to its start.");
    DABBLE_PROPERTY(double, homeSpeed, 1.5, "How fast it returns.", .unit = Unit::Speed, .min = 0,
                    .max = 100, .step = 0.02);

    bool uses(std::string_view key) const;
};

enum class Firing : std::uint8_t { InRange, OnAction, OnPointer, Always, ByRule };

constexpr auto choicesOf(Firing /*tag*/) {
    return std::array{"in_range", "on_action", "on_pointer", "always", "by_rule"};
}

enum class Aim : std::uint8_t { Straight, AtPointer, AtTarget, Homing };

constexpr auto choicesOf(Aim /*tag*/) {
    return std::array{"straight", "at_pointer", "at_target", "homing"};
}

struct Weapon {
    DABBLE_RECORD(Weapon);
    DABBLE_PROPERTY(std::string, prefab, {}, "What it fires. That never hits the weapon's owner.",
                    .refers = Refers::Prefab);
    DABBLE_PROPERTY(Firing, fires, Firing::InRange,
                    "By itself when it sees a target in range; on an input action; while the "
                    "pointer is down; all the time; or only by a rule's Fire action.");
    DABBLE_PROPERTY(std::string, action, "boost", "The input action.", .refers = Refers::Action);
    DABBLE_PROPERTY(bool, automatic, true,
                    "Holding goes on firing. Otherwise each press fires once.");
    DABBLE_PROPERTY(Aim, aim, Aim::Straight,
                    "The way that its entity faces, at the pointer, at the nearest target, or with "
                    "shots that turn towards that.");
    DABBLE_PROPERTY(std::string, tag, {},
                    "Its targets, which its shots also hurt. Without one, a player's are enemies, "
                    "and anything else's are players.",
                    .refers = Refers::Tag, .typed = true);
    DABBLE_PROPERTY(double, range, 8, "How near a target must be.", .unit = Unit::Length, .min = 0,
                    .max = 1000, .step = 0.0625);
    DABBLE_PROPERTY(double, rate, 1, "How often it can fire.", .unit = Unit::PerSecond,
                    .min = 0.001, .max = 60, .step = 0.02);
    DABBLE_PROPERTY(double, speed, 8, "How fast its shots fly.", .unit = Unit::Speed, .min = 0,
                    .max = 100, .step = 0.05, .group = "Shots");
    DABBLE_PROPERTY(double, angle, 0, "Up from straight ahead.", .unit = Unit::Angle, .min = -tau,
                    .max = tau);
    DABBLE_PROPERTY(
        Vec2, offset, {},
        "From the entity's centre to where shots start. It turns and mirrors with the entity.",
        .unit = Unit::Length, .min = -1000, .max = 1000, .step = 0.0625);
    DABBLE_PROPERTY(std::string, point, {},
                    "A point of its sprite's frames, which stands in for the entity's centre.",
                    .refers = Refers::Point);
    DABBLE_PROPERTY(int, count, 1, "How many shots it fires at once.", .min = 1, .max = 1000,
                    .step = 0.05);
    DABBLE_PROPERTY(
        double, spread, 0,
        "Several shots fan out evenly over this. A single one strays within it at random.",
        .unit = Unit::Angle, .min = 0, .max = 6.2832);
    DABBLE_PROPERTY(double, turnRate, 3, "How fast a homing shot turns.",
                    .unit = Unit::AngularSpeed, .min = 0, .max = 1000, .step = 0.05);
    DABBLE_PROPERTY(double, lifetime, 3, "A shot is removed after this long.",
                    .unit = Unit::Seconds, .min = 0.01, .max = 3600);
    DABBLE_PROPERTY(bool, turned, true, "A shot points the way that it flies, like an arrow.");
    DABBLE_PROPERTY(
        std::string, ammunition, {},
        "A variable that loses 1 each time that it fires. Without one, it never runs out.",
        .refers = Refers::Variable, .group = "As it fires");
    DABBLE_PROPERTY(double, recoil, 0, "How fast its owner is pushed back, if that has mass.",
                    .unit = Unit::Speed, .min = 0, .max = 100, .step = 0.05);
    DABBLE_PROPERTY(std::string, sequence, {},
                    "It or its parent plays this once. With a melee hazard, it needs no prefab.",
                    .refers = Refers::Sequence);
    DABBLE_PROPERTY(std::string, sound, {}, "The sound to play.", .refers = Refers::Sound);
    DABBLE_PROPERTY(bool, enabled, true, "When off, it does not fire.", .group = firstRows);
    DABBLE_PROPERTY(std::string, name, {}, "What the editor calls it.", .group = firstRows);

    bool uses(std::string_view key) const;
};

inline constexpr std::size_t maxWeapons = 64;

} // namespace dabble
