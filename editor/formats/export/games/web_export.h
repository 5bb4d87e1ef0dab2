#pragma once

#include "core/model/io/project_files.h"
#include "editor/formats/export/games/players.h"

namespace dabble {

/// A page that plays `bundle`, the project's, from a web host or straight from the disk.
/// Throws `Error` if there is no web player.
Files webFiles(const Project& project, const std::string& bundle,
               const QString& player = playerFolderOf(ExportFormat::Web));

} // namespace dabble
