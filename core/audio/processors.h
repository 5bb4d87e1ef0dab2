#pragma once

// The mixer's bus effects. Each processes interleaved stereo in place.

#include <array>
#include <span>

namespace dabble {

/// A second-order low-pass with a flat pass band.
class LowPass {
public:
    /// `cutoff` is in hertz.
    void tune(double cutoff, int framesPerSecond);
    /// Filters `stereo`. The wet share ramps linearly from `from` to `to`.
    void apply(std::span<float> stereo, float from, float to);

private:
    float m_gain = 0;
    float m_feedback1 = 0;
    float m_feedback2 = 0;
    /// The filter's state, for the left and right channels.
    std::array<std::array<float, 2>, 2> m_memory{};
};

/// Keeps samples within -1 to 1 by lowering the gain of both channels at once and restoring it
/// slowly. A signal under `ceiling` passes unchanged, and there is no look-ahead delay.
class Limiter {
public:
    static constexpr float ceiling = 0.98F;

    void apply(std::span<float> stereo, int framesPerSecond);

private:
    float m_level = 0; ///< The peak level that sets the gain reduction.
    int m_holding = 0; ///< Frames left before the release begins.
};

/// Multiplies `stereo` by a gain that ramps linearly from `from` to `to`.
void applyRamp(std::span<float> stereo, float from, float to);

} // namespace dabble
