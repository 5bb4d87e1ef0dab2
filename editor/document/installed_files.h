#pragma once

#include <QString>

namespace dabble {

/// The path of something that comes with the editor, such as a player. That is in `share/dabble`,
/// which lies beside the program on Windows, and beside its `bin` elsewhere.
QString installedPath(const QString& name);

} // namespace dabble
