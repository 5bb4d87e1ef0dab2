#pragma once

#include "editor/formats/export/players.h"

namespace dabble {

struct Project;

/// A zip that holds the desktop player for the format's system, with `bundle` inside it, and the
/// notices of its libraries. `player` is the folder of that player. Throws `Error` if it is not
/// built.
std::string programZip(ExportFormat format, const Project& project, const std::string& bundle,
                       const QString& player);

} // namespace dabble
