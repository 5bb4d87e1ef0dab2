#pragma once

#include "core/sim/cast.h"
#include "core/sim/liquids/flow/flow_field.h"

namespace dabble {

/// One tick of every inflow, drain and pump.
void runPlumbing(const Cast& cast, SimState& state, FlowField& field);

} // namespace dabble
