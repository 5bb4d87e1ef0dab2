#pragma once

#include <chrono>
#include <cstdint>

namespace dabble {

/// The desktop player's time, on any thread.
inline std::int64_t steadyNanoseconds() {
    return std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count();
}

} // namespace dabble
