#pragma once

#include "editor/window/menus.h"

namespace dabble {

/// The game's clock, and the news of the files and the tools.
void addStatusBar(const Workbench& bench);

/// Shows it in the status bar for a while.
void showNews(QMainWindow& window, const QString& news);

} // namespace dabble
