#pragma once

// A sheet with Aseprite's or TexturePacker's JSON, as a hash or an array. Both throw `Error`.

#include "editor/formats/art/artwork.h"

namespace dabble {

/// Trimmed and rotated frames are restored.
Artwork readSheet(const QString& path, const JobProgress& progress);

/// The PNGs that it names.
QStringList sheetImages(const QString& path);

} // namespace dabble
