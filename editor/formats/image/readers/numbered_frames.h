#pragma once

#include "editor/formats/image/artwork.h"

namespace dabble {

/// `walk_07` is the stem `walk` and the number 7; so are `walk (7)` and `walk/7`.
struct NumberedName {
    QString stem;
    qulonglong number = 0;
};

/// `name` has no extension. None if it does not end in a number.
std::optional<NumberedName> splitNumber(const QString& name);

/// The images in `path`'s folder that share its stem and suffix, sorted by number. `path` itself
/// need not exist. If there are no such files, the result is just `path`.
QStringList numberedSeries(const QString& path);

/// Throws `Error`.
Artwork readNumberedFrames(const QStringList& files, const JobProgress& progress);

} // namespace dabble
