#pragma once

#include <chrono>
#include <cstdint>

namespace dabble {

/// The one clock of ticks, key presses and the sound device, on any thread.
inline std::int64_t steadyNanoseconds() {
    return std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count();
}

} // namespace dabble
