#pragma once

// Reads PNG, JPEG, BMP and WebP files. Their content tells them apart, and not their names. The
// functions throw `Error`.

#include "editor/formats/image/artwork.h"

namespace dabble {

/// In lower case.
const QStringList& imageSuffixes();

/// The file's picture, or all the frames of an animated PNG or WebP.
Artwork readImage(const QString& path, const JobProgress& progress = {});

/// One frame: the picture that a program without animation would show.
Artwork readStillImage(const QString& path);

/// The size of that picture. Unpacks nothing.
QSize readImageSize(const QString& path);

} // namespace dabble
