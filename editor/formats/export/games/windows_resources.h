#pragma once

#include "core/host/game_icon.h"

namespace dabble {

/// `program`, a 64-bit Windows program with no resources, with a section added for its icon and for
/// the name that Explorer and the Task Manager show. Throws `Error`, with no file named.
std::string withWindowsResources(std::string program, const std::string& name,
                                 const GameIcon& icon);

} // namespace dabble
