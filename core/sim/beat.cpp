#include "core/sim/beat.h"

namespace dabble {

void keepBeat(const Cast&, SimState&, Events&) {}

void settleBeat(const Cast&, SimState&) {}

} // namespace dabble
