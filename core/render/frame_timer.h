#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <utility>

namespace dabble {

enum class FramePart : std::uint8_t {
    Sim,
    Effects, ///< Moving particles and ripples.
    Scene,   ///< Listing tiles, sprites and water.
    Lights,
    Particles, ///< Computing particles' looks and positions.
    Blits,
};

inline constexpr std::size_t framePartCount = 6;

/// Adds up the time that each part takes. Only profilers read it, so no run depends on it.
class FrameTimer {
public:
    using Milliseconds = std::array<double, framePartCount>;

    /// Adds the time from its construction to its destruction to one part's total.
    class Lap {
    public:
        Lap(FrameTimer& timer, FramePart part)
            : m_total(timer.m_totals[static_cast<std::size_t>(part)]) {}
        ~Lap() {
            m_total += std::chrono::duration<double, std::milli>(Clock::now() - m_start).count();
        }
        Lap(const Lap&) = delete;
        Lap& operator=(const Lap&) = delete;

    private:
        using Clock = std::chrono::steady_clock;
        double& m_total;
        Clock::time_point m_start = Clock::now();
    };

    /// Returns the totals since the last call, and resets them.
    Milliseconds take() { return std::exchange(m_totals, {}); }

private:
    Milliseconds m_totals{};
};

} // namespace dabble
