#include "tests/bench/creature_bench.h"

namespace dabble {

void benchCreatures() {}

} // namespace dabble
