#pragma once

#include "core/model/components/emitter.h"

namespace dabble {

struct Beam {
    DABBLE_RECORD(Beam);
    DABBLE_PROPERTY(bool, enabled, true, "When off, it does not show.");
    DABBLE_PROPERTY(std::string, target, {}, "The entity or the part that it reaches to.",
                    .refers = Refers::Entity);
    DABBLE_PROPERTY(Vec2, offset, {}, "Where it starts. It turns and mirrors with the entity.",
                    .unit = Unit::Length, .min = -1e4, .max = 1e4, .step = 0.0625);
    DABBLE_PROPERTY(Vec2, end, Vec2(4, 0), "Where it ends, from the entity's centre.",
                    .unit = Unit::Length, .min = -1e4, .max = 1e4, .step = 0.0625);
    DABBLE_PROPERTY(bool, blocked, false, "It ends at the first tile or collider without mass.");
    DABBLE_PROPERTY(double, width, 0.1875, "With its rim.", .unit = Unit::Length, .min = 0,
                    .max = 100, .step = 0.005);
    DABBLE_PROPERTY(Color, color, Color(0x58b0f0c0), "Of its rim.");
    DABBLE_PROPERTY(Color, coreColor, white, "Of its middle.");
    DABBLE_PROPERTY(Blend, blend, Blend::Normal, "Cover what is behind, or add light to it.");
    DABBLE_PROPERTY(double, jitter, 0, "How far it strays to each side. Above 0 it is lightning.",
                    .unit = Unit::Length, .min = 0, .max = 100);
    DABBLE_PROPERTY(int, branches, 0, "How many forks leave the lightning.", .min = 0, .max = 32,
                    .step = 0.05);
    DABBLE_PROPERTY(double, frequency, 15, "How often it takes a new shape and width.",
                    .unit = Unit::Hertz, .min = 0, .max = 60, .step = 0.1);
    DABBLE_PROPERTY(double, flicker, 0, "The share of its width that comes and goes.", .min = 0,
                    .max = 1, .step = 0.005);

    bool uses(std::string_view key) const;
};

} // namespace dabble
