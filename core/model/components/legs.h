#pragma once

#include "core/model/schema/record.h"

namespace dabble {

enum class LimbKind : std::uint8_t { Bones, Tentacle };

constexpr auto choicesOf(LimbKind /*tag*/) {
    return std::array{"bones", "tentacle"};
}

enum class Knees : std::uint8_t { Forward, Backward, Outward };

constexpr auto choicesOf(Knees /*tag*/) {
    return std::array{"forward", "backward", "outward"};
}

struct Gait {
    DABBLE_RECORD(Gait);
    DABBLE_PROPERTY(double, stride, 1,
                    "A foot steps once it is half of this behind its place, to as far ahead.",
                    .unit = Unit::Length, .min = 0.05, .max = 50);
    DABBLE_PROPERTY(double, stepTime, 0.25, "How long a step takes. At speed, steps are quicker.",
                    .unit = Unit::Seconds, .min = 0.05, .max = 5, .step = 0.002);
    DABBLE_PROPERTY(double, lift, 0.3, "How high a step goes.", .unit = Unit::Length, .min = 0,
                    .max = 20, .step = 0.005);
    DABBLE_PROPERTY(double, randomness, 0,
                    "How much each step's length, height and timing vary. Monsters have a lot.",
                    .min = 0, .max = 1, .step = 0.005);
    DABBLE_PROPERTY(double, stiffness, 3000,
                    "The P of a foot's PD controller: its acceleration for each unit off course.",
                    .min = 10, .max = 100'000, .step = 10);
    DABBLE_PROPERTY(double, damping, 90, "The D. About twice the root of the stiffness is calm.",
                    .unit = Unit::PerSecond, .min = 0, .max = 1000, .step = 0.25);
};

struct Balance {
    DABBLE_RECORD(Balance);
    DABBLE_PROPERTY(double, acceleration, 30, "How quickly it gets going, and stops.",
                    .unit = Unit::Acceleration, .min = 1, .max = 1000, .step = 0.1);
    DABBLE_PROPERTY(double, bob, 0.8, "How hard the body dips as its feet land.",
                    .unit = Unit::Speed, .min = 0, .max = 5);
    DABBLE_PROPERTY(double, toppleSpeed, 6,
                    "A shove this fast fells it, and a quarter of that makes it stumble.",
                    .unit = Unit::Speed, .min = 0.5, .max = 1000, .step = 0.05);
    DABBLE_PROPERTY(double, downTime, 0.6, "How long it lies before it gets up.",
                    .unit = Unit::Seconds, .min = 0, .max = 3600);
};

struct Chase {
    DABBLE_RECORD(Chase);
    DABBLE_PROPERTY(std::string, target, {}, "An entity to run at, leaving any path or patrol.",
                    .refers = Refers::Entity);
    DABBLE_PROPERTY(double, speed, 3, "How fast it runs.", .unit = Unit::Speed, .min = 0,
                    .max = 100, .step = 0.02);
    DABBLE_PROPERTY(double, range, 0, "It only chases what is this near. 0 sets no limit.",
                    .unit = Unit::Length, .min = 0, .max = 1e4, .step = 0.0625);
    DABBLE_PROPERTY(double, leap, 1.5, "How high it jumps at a wall that is in its way.",
                    .unit = Unit::Length, .min = 0, .max = 50);
};

struct Limbs {
    DABBLE_RECORD(Limbs);
    DABBLE_PROPERTY(LimbKind, kind, LimbKind::Bones, "Two bones with a knee, or a tentacle.");
    DABBLE_PROPERTY(Knees, knees, Knees::Forward, "Which way they bend.");
    DABBLE_PROPERTY(double, curl, 0.5, "How much a tentacle writhes.", .min = 0, .max = 2);
    DABBLE_PROPERTY(int, thickness, 3, "At the hip.", .unit = Unit::Pixels, .min = 1, .max = 64,
                    .step = 0.05);
    DABBLE_PROPERTY(int, tip, 2, "Its thickness at the foot.", .unit = Unit::Pixels, .min = 1,
                    .max = 64, .step = 0.05);
    DABBLE_PROPERTY(Color, color, Color(0xd9a066ff), "Of the near legs.");
    DABBLE_PROPERTY(Color, farColor, Color(0x8f5f3cff), "Of every second leg, on the far side.");
    DABBLE_PROPERTY(Color, outline, Color(0x22202cff), "Around each leg. Clear draws none.");
    DABBLE_PROPERTY(bool, inFront, false, "Draws the near legs over the body.");
    DABBLE_PROPERTY(std::string, foot, {},
                    "A sprite for each foot, facing right, with its pivot at the ankle.",
                    .refers = Refers::Sprite);
};

struct Legs {
    DABBLE_RECORD(Legs);
    DABBLE_PROPERTY(int, feet, 2, "How many.", .min = 1, .max = 64, .step = 0.1);
    DABBLE_PROPERTY(double, reach, 1.25, "The length of a straight leg.", .unit = Unit::Length,
                    .min = 0.1, .max = 50);
    DABBLE_PROPERTY(double, height, 0.875,
                    "Side-on, from the ground to the hips: at most nine tenths of the reach.",
                    .unit = Unit::Length, .min = 0.05, .max = 50);
    DABBLE_PROPERTY(double, spread, 0.2, "From the middle to the outermost feet, at rest.",
                    .unit = Unit::Length, .min = 0, .max = 50);
    DABBLE_PROPERTY(Vec2, hips, Vec2(0, -0.25), "From the entity's centre, as it faces right.",
                    .unit = Unit::Length, .min = -50, .max = 50);
    DABBLE_PROPERTY(double, hipSpread, 0.1, "From there to the outermost hips.",
                    .unit = Unit::Length, .min = 0, .max = 50);
    DABBLE_PROPERTY(std::string, stepSound, {}, "Heard as a foot lands.", .refers = Refers::Sound);
    DABBLE_PROPERTY(std::string, fallSound, {}, "Heard as it is knocked over.",
                    .refers = Refers::Sound);
    DABBLE_PROPERTY(Gait, gait, {}, "How the feet move.");
    DABBLE_PROPERTY(Limbs, limbs, {}, "How the legs are drawn.", .traits = {Trait::Cosmetic});
    DABBLE_PROPERTY(Balance, balance, {}, "How they carry a body that has mass.");
    DABBLE_PROPERTY(Chase, chase, {}, "What a body with mass runs after, unless it is a player.");
};

} // namespace dabble
