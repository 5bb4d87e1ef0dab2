#pragma once

#include "core/game/game.h"

namespace dabble {

// The JSON that the C interface gives and takes, as `dabble.h` describes it.

std::string namesJson(const std::vector<std::string>& names);

std::string stateJson(const Game& game);

/// Each binding says whether its action would do something now, and has its colour if it is a
/// rhythm's lane. "timed" is true in a level that judges presses.
std::string controlsJson(const Cast& cast, const SimState& state);

} // namespace dabble
