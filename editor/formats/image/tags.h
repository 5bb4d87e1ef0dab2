#pragma once

// Aseprite's tags and slices, which its own files and its JSON both hold.

#include "core/model/assets/sprite.h"

#include <QRect>

namespace dabble {

enum class TagDirection : std::uint8_t { Forward, Reverse, PingPong, PingPongReverse };

struct FrameTag {
    std::string name;
    int from = 0;
    int to = 0;
    TagDirection direction = TagDirection::Forward;
    int repeats = 0; ///< Passes, each way counted apart; 0 is for ever.
};

/// A slice's bounds and pivot, from `frame` until the next key.
struct SliceKey {
    std::size_t frame = 0;
    QRectF bounds;
    std::optional<QPointF> pivot{}; ///< From the top left of the bounds.
};

struct Slice {
    std::string name;
    std::vector<SliceKey> keys{};
};

/// Converts tags to sequences. `durations` has each frame's duration in seconds. Several frames
/// with no tags make one sequence. Throws `Error`, with no file named, if repeats make too many
/// steps.
std::vector<Sequence> sequencesOf(const std::vector<double>& durations,
                                  std::vector<FrameTag> tags = {});

/// Takes the frames' pivots from a slice named `pivot` or `origin`, or else the first with a pivot.
void setPivots(std::vector<Frame>& frames, const std::vector<Slice>& slices);

/// The largest set of directions for which some motion has a sequence in every direction.
Directions directionsOf(const std::vector<Sequence>& sequences);

} // namespace dabble
