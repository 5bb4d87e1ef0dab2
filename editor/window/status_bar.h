#pragma once

#include "editor/window/menus/menus.h"

namespace dabble {

/// Adds the status bar, with the game's clock and messages from file actions and tools.
void addStatusBar(const EditorContext& context);

/// Shows a temporary message in the status bar.
void showStatusMessage(QMainWindow& window, const QString& news);

} // namespace dabble
