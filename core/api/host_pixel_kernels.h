#pragma once

#include <cstdint>

namespace dabble {

/// Converts `count` pixels from a canvas's format to the host's, or back, by swapping red and blue.
/// `from` may be `to`. Sets bits in `changed` for each pixel of `to` that this changes, and returns
/// whether there is any.
bool convertPixels(const std::uint32_t* from, std::uint32_t* to, std::uint32_t* changed, int count);

} // namespace dabble
