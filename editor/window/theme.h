#pragma once

#include "editor/widgets/theme_colors.h"

namespace dabble {

/// The theme stored in the settings; dark by default.
Theme chosenTheme();
/// Stores `theme` in the settings, and applies it to every window at once.
void chooseTheme(Theme theme);

/// Gives the application its icon and the chosen look.
void applyTheme();

} // namespace dabble
