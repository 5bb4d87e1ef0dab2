#pragma once

// Aseprite's tags, which its own files and its JSON both hold.

#include "editor/formats/image/artwork.h"

namespace dabble {

enum class TagDirection : std::uint8_t { Forward, Reverse, PingPong, PingPongReverse };

struct FrameTag {
    std::string name;
    int from = 0;
    int to = 0;
    TagDirection direction = TagDirection::Forward;
    int repeats = 0;           ///< Passes, each way counted apart; 0 is for ever.
    bool makesSequence = true; ///< Otherwise it only plays inside the tags around it.
};

/// Converts tags to sequences. `durations` has each frame's duration in seconds. A tag inside a
/// longer one plays there with its own direction and repeats. Several frames with no tags make one
/// sequence. Throws `Error`, with no file named, if repeats make too many steps.
std::vector<Sequence> sequencesOf(const std::vector<double>& durations,
                                  std::vector<FrameTag> tags = {});

/// Gives the artwork one sequence of all its frames, played `plays` times; 0 is for ever.
void addAnimation(Artwork& artwork, const std::vector<double>& durations, std::size_t plays);

/// The largest set of directions for which some motion has a sequence in every direction.
Directions directionsOf(const std::vector<Sequence>& sequences);

} // namespace dabble
