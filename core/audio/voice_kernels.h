#pragma once

#include <array>
#include <span>

namespace dabble {

/// Frames to be read at `place`, `place + step` and so on, with a straight line between each two.
struct Resampling {
    const float* source;
    bool isStereo;
    float place;
    float step;
    /// The gain of each side goes evenly from one to the other.
    std::array<float, 2> from;
    std::array<float, 2> to;
};

void addResampled(const Resampling& job, std::span<float> stereo);

} // namespace dabble
