#include "core/audio/voice.h"

namespace dabble {
namespace {

constexpr double fixedOne = 0x1p32;

/// Reads `source` at `place`, `place + step` and so on, which have 32 bits of fraction.
template <std::size_t Channels>
void addResampled(const float* source, std::uint64_t place, std::uint64_t step,
                  std::array<float, 2> gains, std::array<float, 2> to, std::span<float> stereo) {
    const std::size_t frames = stereo.size() / 2;
    const float leftStep = (to[0] - gains[0]) / static_cast<float>(frames);
    const float rightStep = (to[1] - gains[1]) / static_cast<float>(frames);
    float* out = stereo.data();
    for (std::size_t i = 0; i < frames; ++i, place += step) {
        const float* at = source + (place >> 32) * Channels;
        const float part = static_cast<float>(static_cast<std::uint32_t>(place)) * 0x1p-32F;
        const float left = at[0] + (at[Channels] - at[0]) * part;
        const float right = Channels == 1 ? left : at[1] + (at[2 * Channels - 1] - at[1]) * part;
        gains[0] += leftStep;
        gains[1] += rightStep;
        out[2 * i] += left * gains[0];
        out[2 * i + 1] += right * gains[1];
    }
}

} // namespace

Voice::Voice(std::shared_ptr<Clip> clip, const Shot& shot, std::int64_t repeats, std::int64_t first)
    : m_clip(std::move(clip)), m_shot(shot), m_repeats(repeats), m_length(m_clip->length(repeats)),
      m_frame(first) {
    // What starts in the middle of a wave is faded in.
    const auto& recording = shot.sound->recording;
    if (first == 0 && (!recording || recording->start == 0))
        m_gains = wantedGains();
}

Voice::Gains Voice::wantedGains() const {
    const double gain = m_released ? 0 : m_shot.gain;
    return {static_cast<float>(gain * std::min(1.0, 1 - m_shot.pan)),
            static_cast<float>(gain * std::min(1.0, 1 + m_shot.pan))};
}

void Voice::steer(const Shot& shot) {
    m_shot.gain = shot.gain;
    m_shot.pan = shot.pan;
    m_shot.submerged = shot.submerged;
}

void Voice::release() {
    m_released = true;
}

void Voice::addTo(std::span<float> stereo, int framesPerSecond, std::vector<float>& scratch) {
    const double step = m_shot.pitch * sampleRate / framesPerSecond;
    const double end = m_fraction + step * static_cast<double>(stereo.size()) / 2;
    const auto whole = static_cast<std::int64_t>(end);
    // And so is what is trimmed off in the middle of one.
    if (const auto& recording = m_shot.sound->recording;
        recording && recording->end != 0 && m_frame + 2 * whole >= m_length)
        release();
    const Gains to = wantedGains();
    if (to != Gains{} || m_gains != Gains{}) {
        scratch.resize(static_cast<std::size_t>(whole + 2) * m_clip->channels());
        m_clip->read(m_frame, scratch, m_repeats);
        (m_clip->channels() == 1 ? addResampled<1> : addResampled<2>)(
            scratch.data(), static_cast<std::uint64_t>(m_fraction * fixedOne),
            static_cast<std::uint64_t>(step * fixedOne), m_gains, to, stereo);
    }
    m_gains = to;
    m_frame += whole;
    m_fraction = end - static_cast<double>(whole);
}

} // namespace dabble
