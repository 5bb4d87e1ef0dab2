#include "core/audio/clip.h"

namespace dabble {

Clip::Clip(Shared<Sound> sound) : m_sound(std::move(sound)) {
    if (const auto& recording = m_sound->recording) {
        m_marks = recording->marks();
        m_channels = static_cast<std::size_t>(recording->channels);
    } else {
        m_synth = std::make_unique<Synth>(*m_sound);
        m_marks.loopEnd = m_marks.end = static_cast<std::int64_t>(m_synth->length());
    }
}

std::int64_t Clip::length(std::int64_t repeats) const {
    return m_marks.end - m_marks.start + repeats * (m_marks.loopEnd - m_marks.loopStart);
}

void Clip::read(std::int64_t first, std::span<float> samples, std::int64_t repeats) {
    const std::int64_t loop = m_marks.loopEnd - m_marks.loopStart;
    while (!samples.empty()) {
        std::int64_t at = m_marks.start + first;
        const std::int64_t laps =
            loop == 0 ? repeats
                      : std::clamp<std::int64_t>((at - m_marks.loopStart) / loop, 0, repeats);
        at -= laps * loop;
        const std::int64_t left = (laps < repeats ? m_marks.loopEnd : m_marks.end) - at;
        if (left <= 0)
            break;
        const std::size_t count =
            std::min(samples.size(), static_cast<std::size_t>(left) * m_channels);
        readSource(at, samples.first(count));
        samples = samples.subspan(count);
        first += static_cast<std::int64_t>(count / m_channels);
    }
    std::fill(samples.begin(), samples.end(), 0.0F);
}

void Clip::readSource(std::int64_t first, std::span<float> samples) {
    const auto offset = static_cast<std::size_t>(first) * m_channels;
    if (m_synth) {
        const std::span<const float> made = m_synth->read(offset, samples.size());
        std::copy(made.begin(), made.end(), samples.begin());
        return;
    }
    const Recording& recording = *m_sound->recording;
    const auto gain = static_cast<float>(m_sound->volume * recording.peak / 32767);
    const std::int16_t* source = recording.samples->data() + offset;
    for (std::size_t i = 0; i < samples.size(); ++i)
        samples[i] = static_cast<float>(source[i]) * gain;
}

Audio renderSound(const Shared<Sound>& sound) {
    Clip clip(sound);
    Audio audio{std::vector<float>(static_cast<std::size_t>(clip.length()) * clip.channels()),
                static_cast<int>(clip.channels())};
    clip.read(0, audio.samples);
    return audio;
}

} // namespace dabble
