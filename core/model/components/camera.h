#pragma once

#include "core/model/schema/record.h"

namespace dabble {

struct Camera {
    DABBLE_RECORD(Camera);
    DABBLE_PROPERTY(bool, follow, true,
                    "Follows the player, as far as the view stays inside this entity. "
                    "When off, the view is centred on this entity.");
    DABBLE_PROPERTY(bool, zone, false, "It only has the view while the player is inside it.");
    DABBLE_PROPERTY(Vec2, deadZone, {}, "The player moves this freely before the view does.",
                    .unit = Unit::Length, .min = 0, .max = 1000, .step = 0.0625);
    DABBLE_PROPERTY(Vec2, offset, {}, "From the player to the middle of the view.",
                    .unit = Unit::Length, .min = -1000, .max = 1000, .step = 0.0625);
    DABBLE_PROPERTY(double, glide, 0.5, "How long the view takes to come here from elsewhere.",
                    .unit = Unit::Seconds, .min = 0, .max = 60);
};

} // namespace dabble
