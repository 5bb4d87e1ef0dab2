#pragma once

// Animated PNG and WebP store each frame as a change to a part of the one before it.

#include "editor/formats/image/artwork.h"

namespace dabble {

class ImageDecoder;

/// What becomes of a frame's area before the next frame is drawn. Numbered as in a PNG.
enum class FrameDisposal : std::uint8_t { Keep, Clear, Restore };

struct PartialFrame {
    std::size_t offset = 0; ///< In the file, for errors.
    QRect area;
    double duration = 0; ///< In seconds. 0 stands for the default.
    FrameDisposal disposal = FrameDisposal::Keep;
    bool blends = false; ///< Otherwise it replaces the pixels of its area.
    std::string file{};  ///< A still image of the area.
};

/// Draws the frames in turn, and makes a sequence that plays `plays` times; 0 is for ever. `still`
/// is an unread decoder of the whole file. Throws `Error`, with no file named.
Artwork composeFrames(const std::vector<PartialFrame>& frames, std::size_t plays,
                      ImageDecoder& still, const JobProgress& progress);

} // namespace dabble
