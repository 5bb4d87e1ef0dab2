#pragma once

#include "editor/window/menus.h"

namespace dabble {

/// The Sound and Song panels, which come forward when what they edit is chosen.
void addSoundDocks(const Workbench& bench);

/// The commands that put music or a rhythm game into the level.
void addSoundStarters(const Workbench& bench, QMenu& menu);

} // namespace dabble
