#pragma once

#include "core/sim/cast.h"
#include "core/sim/state.h"

namespace dabble {

/// The actions that have an effect in `state`, and so need a touch control.
Input usefulActions(const Cast& cast, const SimState& state);

/// The JSON for the `Controls` type of `page/engine.js`.
std::string controlsJson(const Cast& cast, const SimState& state);

} // namespace dabble
