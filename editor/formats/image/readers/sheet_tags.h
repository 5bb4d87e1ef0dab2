#pragma once

#include "editor/formats/image/tags.h"
#include "editor/formats/maps/map_node.h"

namespace dabble {

struct SheetTags {
    std::vector<FrameTag> tags; ///< With `from` and `to` counting the sheet's frames.
    std::vector<int> numbers;   ///< For each of the sheet's frames, its number in the sprite.
    std::vector<std::string> notes;
};

/// Reads Aseprite's `frameTags`. They count the sprite's frames, but a sheet may leave frames out,
/// or repeat them for each layer or tag. Only the frames' `names` tell which. Throws `Error`.
SheetTags placeSheetTags(const MapNode& list, const QStringList& names);

} // namespace dabble
