#pragma once

#include "core/model/schema/problem.h"
#include "core/sim/session_state.h"

namespace dabble {

/// Warns of each script and expression of the project that Lua cannot compile. None is run.
std::vector<Problem> checkLua(const Project& project);

/// The rules that were stopped or spawned past the limit, and the Lua that has failed, in a run.
std::vector<Problem> problemsOfPlay(const SessionState& session);

} // namespace dabble
