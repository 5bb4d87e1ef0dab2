#pragma once

#include "editor/formats/image/merging/frame_matching.h"

namespace dabble {

/// `image`, whose colours are `from`, in the format of `like`. An indexed result has the indices of
/// the nearest colours among `to`.
Image convertedLike(const Image& image, const std::vector<Color>& from, const Image& like,
                    const std::vector<Color>& to);

struct MergedPixels {
    Image image;
    std::size_t kept = 0; ///< How many pixels that were drawn here stay.
    std::size_t lost = 0; ///< How many the artist changed too, or removed.
    QPoint firstLost{};   ///< On the last sheet.
};

/// The fresh sheet with the pixels in which `ours` differs from the last one, and below it the
/// frames that were added here. With `wasRedrawn` false, the sheets only differ by their
/// conversion. With an empty `match`, pixels keep their places on the sheet. Throws `Error` if the
/// sheet would be too large.
MergedPixels mergeTouchUps(const Image& ours, const SourceSheet& last, const SourceSheet& fresh,
                           const FrameMatch& match, bool wasRedrawn);

} // namespace dabble
