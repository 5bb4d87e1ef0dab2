#pragma once

#include "editor/formats/image/artwork.h"

namespace dabble {

/// Reads a GIF with each frame composited as a browser shows it. Throws `Error`, with no file
/// named.
Artwork readGif(std::string_view bytes, const JobProgress& progress = {});

} // namespace dabble
