#pragma once

#include <array>
#include <span>

namespace dabble {

/// A job that reads `source` at the frames `place`, `place + step` and so on, with linear
/// interpolation.
struct Resampling {
    const float* source;
    bool isStereo;
    float place;
    float step;
    /// The left and right gains ramp linearly from `from` to `to`.
    std::array<float, 2> from;
    std::array<float, 2> to;
};

void addResampled(const Resampling& job, std::span<float> stereo);

} // namespace dabble
