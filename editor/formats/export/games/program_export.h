#pragma once

#include "editor/formats/export/games/players.h"

namespace dabble {

struct Project;

/// The zip's comment, by which a later export knows what it may replace.
inline const char* programZipMark(ExportFormat format) {
    return format == ExportFormat::Windows ? "A Dabble game for Windows"
                                           : "A Dabble game for Linux";
}

/// A zip that holds the desktop player for the format's system, with `bundle` inside it, and the
/// notices of its libraries. `player` is the folder of that player. Throws `Error` if it is not
/// built.
std::string programZip(ExportFormat format, const Project& project, const std::string& bundle,
                       const QString& player);

} // namespace dabble
