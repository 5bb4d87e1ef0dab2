#pragma once

#include "core/model/schema/record.h"

namespace dabble {

struct Buoyancy {
    DABBLE_RECORD(Buoyancy);
    DABBLE_PROPERTY(double, upthrust, 1, "The speed at which things rise. Below 0 they sink.",
                    .unit = Unit::Speed, .min = -100, .max = 100, .step = 0.02);
    // A body entering at v coasts v / drag: a default runner, 6 / 3 = 2 units or 1.3 body lengths.
    DABBLE_PROPERTY(Vec2, dragCoefficients, Vec2(3, 4),
                    "How quickly things take on the liquid's velocity, on each axis. "
                    "A body that enters at speed v coasts v / drag.",
                    .unit = Unit::PerSecond, .min = 0, .max = 1e4, .step = 0.02);
    DABBLE_PROPERTY(double, angularDrag, 2, "How quickly things stop spinning.",
                    .unit = Unit::PerSecond, .min = 0, .max = 1e4, .step = 0.02);
    DABBLE_PROPERTY(double, jumpScaleFactor, 0.4, "Scales the speed of a jump from the bottom.",
                    .unit = Unit::Factor, .min = 0, .max = 10);
    DABBLE_PROPERTY(double, waterline, 0.3,
                    "The share of a floating thing's height that rests above the surface.",
                    .min = 0, .max = 1, .step = 0.005);
    DABBLE_PROPERTY(double, settleRate, 0.05,
                    "The share of the way to its waterline that a floating thing moves each tick.",
                    .min = 0, .max = 1, .step = 0.001);
};

/// The waves on a liquid's surface. They are only drawn: nothing floats differently.
struct Waves {
    DABBLE_RECORD(Waves);
    DABBLE_PROPERTY(double, height, 0.3,
                    "Of the wave that a hard splash makes. 0 keeps the surface flat.",
                    .unit = Unit::Length, .min = 0, .max = 4, .step = 0.005);
    DABBLE_PROPERTY(double, damping, 0.98, "Closer to 1, waves last longer.", .min = 0,
                    .max = 0.999, .step = 0.0005);
    DABBLE_PROPERTY(double, wake, 1, "Scales the waves of what moves along the surface.",
                    .unit = Unit::Factor, .min = 0, .max = 10);
    DABBLE_PROPERTY(double, rain, 0, "Drops on each unit of its width.", .unit = Unit::PerSecond,
                    .min = 0, .max = 20);
    DABBLE_PROPERTY(double, swell, 0, "The height of slow waves that never stop.",
                    .unit = Unit::Length, .min = 0, .max = 4, .step = 0.002);
};

struct Liquid {
    DABBLE_RECORD(Liquid);
    DABBLE_PROPERTY(Vec2, directionOfFlow, {}, "The velocity of the current.", .unit = Unit::Speed,
                    .min = -100, .max = 100, .step = 0.02);
    DABBLE_PROPERTY(Color, color, Color(0x2a9fd055), "The tint laid over what is in it.");
    DABBLE_PROPERTY(Color, surfaceColor, Color(0xd8f4ffb0), "The line along its top.");
    DABBLE_PROPERTY(std::string, splashSound, {},
                    "Heard when something falls in; without one, a built-in splash.",
                    .refers = Refers::Sound);
    DABBLE_PROPERTY(double, splashVolume, 1, "0 is silent. A faster entry is louder.", .min = 0,
                    .max = 4, .traits = {Trait::Cosmetic});
    DABBLE_PROPERTY(Buoyancy, defaultBuoyancy, {},
                    "How it treats things with mass, unless their own buoyancy says otherwise.");
    DABBLE_PROPERTY(Waves, waves, {}, "How its surface moves, unless it is rotated.",
                    .traits = {Trait::Cosmetic});
};

} // namespace dabble
