#pragma once

#include "editor/formats/image/merging/frame_matching.h"
#include "editor/formats/image/merging/sequence_merge.h"

namespace dabble {

/// The part of the frame that lies on the sheet, and at least one pixel.
Frame croppedTo(Frame frame, const Image& sheet);

struct MergedFrames {
    std::vector<Frame> frames;
    FrameNumbering numbers;
    std::vector<std::string> clashes; ///< The names of the boxes that both sides changed.
};

/// The source's frames, without those that were removed here and with the pivots and boxes that
/// were set here; and then the frames that were cut or added here. Added ones lie below the
/// source's sheet, and stay there.
MergedFrames mergeFrames(const std::vector<Frame>& ours, const SourceSheet& last,
                         const SourceSheet& fresh, const FrameMatch& match);

} // namespace dabble
