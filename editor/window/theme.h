#pragma once

#include "editor/panels/widgets/ink.h"

namespace dabble {

/// As the settings have it; dark at first.
Theme chosenTheme();
/// Stores it, and applies it to every window at once.
void chooseTheme(Theme theme);

/// Gives the application its icon and the chosen look.
void applyTheme();

} // namespace dabble
