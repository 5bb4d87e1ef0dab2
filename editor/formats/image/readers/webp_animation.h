#pragma once

#include "editor/formats/image/artwork.h"

namespace dabble {

class ImageDecoder;

bool isAnimatedWebp(std::string_view bytes);

/// Reads an animated WebP with each frame composited. Qt's plugin does that too, but never clears
/// the area of an opaque frame. `still` is an unread decoder of the same bytes. Throws `Error`,
/// with no file named.
Artwork readAnimatedWebp(std::string_view bytes, ImageDecoder& still, const JobProgress& progress);

} // namespace dabble
