#pragma once

#include "core/model/schema/record.h"

namespace dabble {

struct Attachment {
    DABBLE_RECORD(Attachment);
    DABBLE_PROPERTY(std::string, point, {},
                    "The point of its parent's sprite that it follows. In a frame without that "
                    "point, it is where it was placed.",
                    .refers = Refers::Point);
    DABBLE_PROPERTY(Vec2, offset, {},
                    "From the point to its own centre. It mirrors with its parent.",
                    .unit = Unit::Length, .min = -1000, .max = 1000, .step = 0.0625);
};

} // namespace dabble
