#pragma once

// The loops over a row of ripples. Each may read and write up to `ripplePadding` items past
// `count`.

#include <cstddef>
#include <cstdint>

namespace dabble {

inline constexpr std::size_t ripplePadding = 16;
/// Smaller heights become 0, or they would linger as denormals, which are slow.
inline constexpr float smallestRipple = 1e-6F;

/// next = damping × (across × (left + right) + upward × (up + down) − previous)
struct RippleRule {
    float across = 0.5F;
    float upward = 0.5F;
    float damping = 0.99F;
};

/// Turns `previous` into the next heights, and returns the largest magnitude among them. Both are
/// aligned rows, and the rows that will be stepped next are `stride` further on.
float stepRippleRow(const float* now, float* previous, std::size_t count, std::ptrdiff_t stride,
                    RippleRule rule);

/// 128 + 127 × `gain` × height, from 1 to 255.
void shadeRippleRow(const float* now, std::size_t count, float gain, std::uint8_t* shades);

/// 8 + `gain` × the rise over two cells, from 1 to 15: rightward in the low four bits, and downward
/// in the high.
void slopeRippleRow(const float* now, std::size_t count, std::size_t stride, float gain,
                    std::uint8_t* slopes);

} // namespace dabble
