#pragma once

#include "core/sim/cast.h"
#include "core/sim/state.h"

namespace dabble {

/// The actions that would do something now, and so deserve a touch control.
Input usefulActions(const Cast& cast, const SimState& state);

/// What `page/engine.js` calls `Controls`.
std::string controlsJson(const Cast& cast, const SimState& state);

} // namespace dabble
