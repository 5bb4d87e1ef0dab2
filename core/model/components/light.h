#pragma once

#include "core/model/schema/record.h"

namespace dabble {

struct Light {
    DABBLE_RECORD(Light);
    DABBLE_PROPERTY(Color, color, Color(0xffd8a0ff),
                    "Added to the level's ambient light, up to white.");
    DABBLE_PROPERTY(double, radius, 4, "It dies away at this distance.", .unit = Unit::Length,
                    .min = 0, .max = 1000, .step = 0.02);
    DABBLE_PROPERTY(double, intensity, 1, "At its centre. 0 is off.", .unit = Unit::Factor,
                    .min = 0, .max = 10);
    DABBLE_PROPERTY(double, glow, 0.15, "How much of it hangs in the air, which shows even by day.",
                    .min = 0, .max = 1, .step = 0.005);
    DABBLE_PROPERTY(double, flicker, 0, "The share of its intensity that comes and goes.", .min = 0,
                    .max = 1, .step = 0.005);
    DABBLE_PROPERTY(int, bands, 0, "Draws it in this many rings. 0 is smooth.", .min = 0, .max = 32,
                    .step = 0.05);
    DABBLE_PROPERTY(Vec2, offset, {},
                    "From the entity's centre. It turns and mirrors with the entity.",
                    .unit = Unit::Length, .min = -1e4, .max = 1e4, .step = 0.0625);
    DABBLE_PROPERTY(double, cone, tau, "How wide it shines. A full turn is all round.",
                    .unit = Unit::Angle, .min = 0, .max = 6.2832);
    DABBLE_PROPERTY(double, direction, 0,
                    "Where the cone points. It turns and mirrors with the entity.",
                    .unit = Unit::Angle, .min = -1000, .max = 1000);
    DABBLE_PROPERTY(bool, shadows, false, "Tiles and colliders without mass block it.");
    DABBLE_PROPERTY(double, softness, 0, "The radius of what shines. 0 gives shadows hard edges.",
                    .unit = Unit::Length, .min = 0, .max = 10, .step = 0.005);

    bool uses(std::string_view key) const;
    bool isCone() const { return cone < tau - 1e-3; }
};

} // namespace dabble
