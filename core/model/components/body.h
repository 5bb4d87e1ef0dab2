#pragma once

#include "core/model/schema/record.h"

namespace dabble {

enum class ColliderShape : std::uint8_t { Box, Circle, Polygon };

constexpr auto choicesOf(ColliderShape /*tag*/) {
    return std::array{"box", "circle", "polygon"};
}

struct Collider {
    DABBLE_RECORD(Collider);
    DABBLE_PROPERTY(
        ColliderShape, shape, ColliderShape::Box,
        "A box of the entity's size, the largest circle inside that box, or a polygon.");
    DABBLE_PROPERTY(
        std::vector<Vec2>, points, std::vector({Vec2(-0.5, -0.5), Vec2(0.5, -0.5), Vec2(0.5, 0.5)}),
        "A polygon's corners, from the entity's centre, in shares of its size. It may be concave.",
        .min = -100, .max = 100);
    DABBLE_PROPERTY(
        std::string, box, {},
        "A box of its sprite's frames, in place of the shape. A frame without it has the shape.",
        .refers = Refers::Box);
    DABBLE_PROPERTY(double, friction, 0.5, "0 is ice; 1 is rubber.", .min = 0, .max = 10);
    DABBLE_PROPERTY(double, bounce, 0, "The share of its speed that it keeps on a rebound.",
                    .min = 0, .max = 1);
    DABBLE_PROPERTY(
        bool, oneWay, false,
        "It only stops what comes from above. A player drops through with Down and jump.");
    DABBLE_PROPERTY(bool, visible, true, "Draws it as a box if the entity has no sprite.");
};

struct Mass {
    DABBLE_RECORD(Mass);
    DABBLE_PROPERTY(double, kg, 1,
                    "Decides who pushes whom, and what a raft can carry. Alone, all weights fall "
                    "and float alike.",
                    .unit = Unit::Kilograms, .min = 0.001, .step = 0.1);
    DABBLE_PROPERTY(bool, fixedRotation, false, "Collisions never turn it.");
};

} // namespace dabble
