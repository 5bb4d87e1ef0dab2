#pragma once

#include "editor/window/menus/menus.h"

namespace dabble {

/// Adds the Sound and Song panels, which are raised when a sound or a song is selected.
void addSoundDocks(const EditorContext& context);

/// Adds the commands that put music or a rhythm game into the level.
void addSoundStarters(const EditorContext& context, QMenu& menu);

} // namespace dabble
