#pragma once

namespace dabble {

/// Importing a Tiled map, and merging a change to it, beside Tiled's own conversion of the file.
void benchMapMerge();

} // namespace dabble
