#pragma once

#include "editor/window/menus.h"

class QDockWidget;

namespace dabble {

/// Has the docks of a `SoundPanel` and a `SongPanel` come forward when what they edit is chosen.
/// The first is a tab beside the inspector.
void linkSoundDocks(const Workbench& bench, QDockWidget& sound, QDockWidget& song);

/// The commands that put music or a rhythm game into the level.
void addSoundStarters(const Workbench& bench, QMenu& menu);

} // namespace dabble
