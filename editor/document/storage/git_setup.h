#pragma once

#include <QString>

namespace dabble {

/// Makes `program merge` git's merge driver for the project's files. Writes the project's
/// `.gitattributes`, which is shared, and the repository's local settings. Throws `Error`.
void setUpGitMerging(const QString& projectFolder, const QString& program);

} // namespace dabble
