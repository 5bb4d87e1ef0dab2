#pragma once

#include <QString>
#include <string>

namespace dabble {

/// These throw `Error`, naming `path`.

std::string readWholeFile(const QString& path);

/// Replaces the file only once all of it is on the disk.
void writeWholeFile(const QString& path, std::string_view bytes);

/// Waits until the names in `folder` are on the disk, so that a rename outlasts a power cut.
void syncFolder(const QString& path);

} // namespace dabble
