#pragma once

#include "editor/formats/image/artwork.h"

namespace dabble {

/// Flattens the visible layers of each frame. Throws `Error`, with no file named.
Artwork readAseprite(std::string_view bytes, const JobProgress& progress = {});

} // namespace dabble
