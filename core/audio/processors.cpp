#include "core/audio/processors.h"

#include "core/model/math/geometry.h"

namespace dabble {
namespace {

float stepOver(std::span<const float> stereo, float from, float to) {
    return 2 * (to - from) / static_cast<float>(stereo.size());
}

} // namespace

void LowPass::tune(double cutoff, int framesPerSecond) {
    // Butterworth's filter, by the bilinear transform.
    const double k = std::tan(pi * std::min(cutoff / framesPerSecond, 0.45));
    const double scale = 1 / (1 + std::sqrt(2.0) * k + k * k);
    m_gain = static_cast<float>(k * k * scale);
    m_feedback1 = static_cast<float>(2 * (k * k - 1) * scale);
    m_feedback2 = static_cast<float>((1 - std::sqrt(2.0) * k + k * k) * scale);
}

void LowPass::apply(std::span<float> stereo, float from, float to) {
    if (from == 0 && to == 0) {
        m_memory = {};
        return;
    }
    const float step = stepOver(stereo, from, to);
    for (std::size_t side = 0; side < 2; ++side) {
        auto [near, far] = m_memory[side];
        float share = from;
        for (std::size_t i = side; i < stereo.size(); i += 2) {
            const float in = stereo[i];
            const float out = m_gain * in + near;
            near = 2 * m_gain * in - m_feedback1 * out + far;
            far = m_gain * in - m_feedback2 * out;
            share += step;
            stereo[i] = in + (out - in) * share;
        }
        // Flush the decaying state to zero before it becomes denormal, which is slow.
        constexpr float inaudible = 1e-12F;
        m_memory[side] = std::abs(near) + std::abs(far) < inaudible ? std::array{0.0F, 0.0F}
                                                                    : std::array{near, far};
    }
}

void Limiter::apply(std::span<float> stereo, int framesPerSecond) {
    // Hold the gain for a whole cycle of the lowest bass, or each cycle would be distorted.
    const int hold = framesPerSecond / 30;
    const auto release = static_cast<float>(std::exp(-1 / (0.2 * framesPerSecond)));
    for (std::size_t i = 0; i + 1 < stereo.size(); i += 2) {
        const float peak = std::max(std::abs(stereo[i]), std::abs(stereo[i + 1]));
        if (m_holding > 0)
            --m_holding;
        else if (m_level > ceiling)
            m_level *= release;
        if (peak > ceiling && peak >= m_level * 0.99F) {
            m_level = std::max(m_level, peak);
            m_holding = hold;
        }
        if (m_level > ceiling) {
            stereo[i] *= ceiling / m_level;
            stereo[i + 1] *= ceiling / m_level;
        }
    }
}

void applyRamp(std::span<float> stereo, float from, float to) {
    const float step = stepOver(stereo, from, to);
    for (std::size_t i = 0; i + 1 < stereo.size(); i += 2) {
        from += step;
        stereo[i] *= from;
        stereo[i + 1] *= from;
    }
}

} // namespace dabble
