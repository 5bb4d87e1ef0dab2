#include "core/model/schema/end_try.h"

namespace dabble {

void endTry() {
    [[maybe_unused]] const volatile int instruction = 0;
}

} // namespace dabble
