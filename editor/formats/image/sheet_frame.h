#pragma once

// One entry of a sheet's `frames`, in Aseprite's or TexturePacker's JSON. The functions throw
// `Error`.

#include "editor/formats/image/artwork.h"
#include "editor/formats/maps/map_node.h"

namespace dabble {

/// Reads `x`, `y`, `w` and `h`. Each that is absent is 0.
QRectF rectangleOfNode(const MapNode& node);

QSize untrimmedSizeOf(const MapNode& entry);

/// The entry's pixels from `page`, with trimming, padding, rotation and polygon packing undone.
QImage restoredFrame(const MapNode& entry, const QImage& page);

/// Applies TexturePacker's pivot to `frame`, and its nine-slice borders to `artwork`.
void applyFrameSettings(Artwork& artwork, Frame& frame, const MapNode& entry);

} // namespace dabble
