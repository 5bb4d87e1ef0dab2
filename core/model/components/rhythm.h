#pragma once

#include "core/model/record.h"

namespace dabble {

struct Rhythm {
    DABBLE_RECORD(Rhythm);
    DABBLE_PROPERTY(double, volume, 1, "Its loudness.");
};

} // namespace dabble
