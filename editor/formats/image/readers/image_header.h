#pragma once

#include <QImageIOHandler>
#include <QSize>
#include <string_view>

namespace dabble {

/// What Qt's image plugins do not report about a file, or report too late.
struct ImageHeader {
    const char* format = ""; ///< "PNG", "JPEG", "BMP" or "WebP".
    /// Qt fills in the missing rows of some files that were cut short.
    bool isComplete = true;
    /// Of an extended WebP. Qt allocates an animation's canvas before it gives its size.
    QSize canvas{};
    /// From the Exif data of a PNG or a WebP. Qt reads only a JPEG's.
    QImageIOHandler::Transformations orientation = QImageIOHandler::TransformationNone;
};

/// Throws `Error`, with no file named, if the bytes are of none of the four formats.
ImageHeader readImageHeader(std::string_view bytes);

} // namespace dabble
