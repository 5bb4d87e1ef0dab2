#pragma once

#include "editor/tools/handles.h"

namespace dabble {

/// Adds the handles of an entity's joints: one for both anchors where they coincide, one for each
/// end of a rope or a spring, and one for a slider's axis.
void addJointHandles(std::vector<Handle>& handles, const Cast& cast, const SimState& state,
                     std::size_t index, double unitsPerPoint, const ChosenItems& chosen);

} // namespace dabble
