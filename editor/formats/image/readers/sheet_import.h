#pragma once

// Reads a sheet with Aseprite's or TexturePacker's JSON, as a hash or an array. Both functions
// throw `Error`.

#include "editor/formats/image/artwork.h"

namespace dabble {

/// Trimmed and rotated frames are restored.
Artwork readSheet(const QString& path, const JobProgress& progress);

/// The images that the JSON file at `path` names, and the other JSON files of a multipack.
QStringList sheetFiles(const QString& path);

} // namespace dabble
