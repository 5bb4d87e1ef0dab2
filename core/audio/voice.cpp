#include "core/audio/voice.h"

#include "core/audio/voice_kernels.h"

namespace dabble {

Voice::Voice(std::shared_ptr<Clip> clip, const SoundRequest& shot, std::int64_t repeats,
             std::int64_t first)
    : m_clip(std::move(clip)), m_shot(shot), m_repeats(repeats), m_length(m_clip->length(repeats)),
      m_frame(first) {
    // A voice that starts in the middle of a wave fades in; any other starts at full gain.
    const auto& recording = shot.sound->recording;
    if (first == 0 && (!recording || recording->start == 0))
        m_gains = wantedGains();
}

Voice::Gains Voice::wantedGains() const {
    const double gain = m_released ? 0 : m_shot.gain;
    return {static_cast<float>(gain * std::min(1.0, 1 - m_shot.pan)),
            static_cast<float>(gain * std::min(1.0, 1 + m_shot.pan))};
}

void Voice::setGainAndPan(const SoundRequest& shot) {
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
    // A recording whose end is trimmed fades out, since it may stop in the middle of a wave.
    if (const auto& recording = m_shot.sound->recording;
        recording && recording->end != 0 && m_frame + 2 * whole >= m_length)
        release();
    const Gains to = wantedGains();
    if (to != Gains{} || m_gains != Gains{}) {
        scratch.resize(static_cast<std::size_t>(whole + 3) * m_clip->channels());
        m_clip->read(m_frame, scratch, m_repeats);
        addResampled({scratch.data(), m_clip->channels() == 2, static_cast<float>(m_fraction),
                      static_cast<float>(step), m_gains, to},
                     stereo);
    }
    m_gains = to;
    m_frame += whole;
    m_fraction = end - static_cast<double>(whole);
}

} // namespace dabble
