#pragma once

// What a mixer does to whole buses. Each works on stereo, in place.

#include <array>
#include <span>

namespace dabble {

/// A second-order low-pass with a flat pass band.
class Muffler {
public:
    void tune(double cutoff, int framesPerSecond);
    /// The share of the dulled sound goes evenly from `from` to `to`.
    void apply(std::span<float> stereo, float from, float to);

private:
    float m_gain = 0;
    float m_feedback1 = 0;
    float m_feedback2 = 0;
    std::array<std::array<float, 2>, 2> m_memory{}; ///< By side.
};

/// Keeps samples within -1 to 1 by turning both sides down at once, and slowly up again. What stays
/// under its ceiling passes untouched, and nothing is delayed.
class Limiter {
public:
    static constexpr float ceiling = 0.98F;

    void apply(std::span<float> stereo, int framesPerSecond);

private:
    float m_level = 0; ///< The peak that it is holding down.
    int m_holding = 0; ///< Frames until it lets go.
};

/// Multiplies by a gain that goes evenly from `from` to `to`.
void applyRamp(std::span<float> stereo, float from, float to);

} // namespace dabble
