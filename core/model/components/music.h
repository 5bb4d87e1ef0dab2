#pragma once

#include "core/model/record.h"

namespace dabble {

struct Music {
    DABBLE_RECORD(Music);
    DABBLE_PROPERTY(double, volume, 1, "Its loudness.");
};

} // namespace dabble
