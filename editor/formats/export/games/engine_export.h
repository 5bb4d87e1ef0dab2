#pragma once

#include "editor/formats/export/games/players.h"
#include "editor/formats/export/output.h"

namespace dabble {

/// An adapter with its libraries and `bundle`, as a folder of its own in the engine's project at
/// `path`, and a starter project for `path` if that is empty. `player` has the adapter. Throws
/// `Error` if it is not built.
Output engineOutput(ExportFormat format, const QString& path, const std::string& bundle,
                    const QString& player);

} // namespace dabble
