#include "tests/bench/sound_bench.h"

namespace dabble {

void benchSound() {}

} // namespace dabble
