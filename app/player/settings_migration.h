#pragma once

// Dabble 0.1.0 kept progress and the volume in INI files of Qt's, one for all games. These read
// them, for a game that has no file of its own yet. They throw `Error` if a file cannot be read.

#include "core/model/queries/links.h"

namespace dabble {

/// `key` is the game's `progressKey`.
Variables progressOfFirstRelease(const std::string& key);

Variables playerSettingsOfFirstRelease();

} // namespace dabble
