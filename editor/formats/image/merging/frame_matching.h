#pragma once

#include "core/model/assets/sprite.h"

#include <QPoint>

namespace dabble {

/// A sheet and its frames, as a source gave them.
struct SourceSheet {
    Shared<Image> image;
    std::vector<Frame> frames;
};

/// What became of each frame of the last import.
struct FrameMatch {
    /// The frame's new number, or -1, for timings. Frames that are only reordered keep their
    /// numbers.
    std::vector<int> byTiming;
    /// The same for what belongs to the picture, which goes wherever that has gone.
    std::vector<int> byPicture;
    /// How far the picture has moved within a canvas of another size.
    std::vector<QPoint> shifts;
};

/// The two sheets must number their colours alike. `colors` is their palette, if they are indexed.
FrameMatch matchFrames(const SourceSheet& last, const SourceSheet& fresh,
                       const std::vector<Color>& colors);

} // namespace dabble
