#pragma once

#include "core/model/assets/export_preset.h"

#include <QString>
#include <QStringList>

namespace dabble {

// What `./dev players` builds for exports to ship: the web and desktop players, and the engines'
// adapters.

/// Where the format's player or adapter lies beside this program, in a checkout's `build` and once
/// installed.
QString playerFolderOf(ExportFormat format);

/// The systems that the format's player has yet to be built for, as `./dev players` names them.
QStringList missingPlayersOf(ExportFormat format, const QString& folder);
inline QStringList missingPlayersOf(ExportFormat format) {
    return missingPlayersOf(format, playerFolderOf(format));
}

/// Throws `Error` unless `folder` has the format's player for at least one system.
void requirePlayer(ExportFormat format, const QString& folder);

} // namespace dabble
