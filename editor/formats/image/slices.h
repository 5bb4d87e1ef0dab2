#pragma once

// Aseprite's slices, which its own files and its JSON both hold.

#include "editor/formats/image/artwork.h"

#include <QRectF>
#include <span>

namespace dabble {

/// A slice from `frame` until the next key. Empty bounds hide the slice.
struct SliceKey {
    std::size_t frame = 0;
    QRectF bounds;
    std::optional<QRectF> center{}; ///< Of a nine-slice, from the top left of the bounds.
    std::optional<QPointF> pivot{}; ///< From the top left of the bounds.
};

struct Slice {
    std::string name;
    std::vector<SliceKey> keys{};
};

/// Throws `Error`, with no file named, if so many slices would make too many boxes.
void requireRoomForSlices(std::size_t slices, std::size_t frames);

/// Gives the frames their pivots, boxes and points, and the artwork its nine-slice. `numbers` has
/// each frame's number as the keys count them. `scale` is the size of one of the slices' pixels.
void applySlices(Artwork& artwork, const std::vector<Slice>& slices, std::span<const int> numbers,
                 QSize scale = {1, 1});

/// Sets the nine-slice whose middle is `center` of `frame`. The first that is set stays.
void setNineSlice(Artwork& artwork, const Frame& frame, const QRectF& center);

} // namespace dabble
