// This file must not compile: its record has one property too many.

#include "core/model/schema/record.h"

#define ONE(name) DABBLE_PROPERTY(int, name, 0, "");
#define FOUR(name) ONE(name##0) ONE(name##1) ONE(name##2) ONE(name##3)
#define SIXTEEN(name) FOUR(name##0) FOUR(name##1) FOUR(name##2) FOUR(name##3)

struct Crowded {
    DABBLE_RECORD(Crowded);
    SIXTEEN(a) SIXTEEN(b) SIXTEEN(c) SIXTEEN(d) ONE(last)
};
