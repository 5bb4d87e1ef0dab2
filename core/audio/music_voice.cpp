#include "core/audio/music_voice.h"

namespace dabble {

MusicVoice::MusicVoice(const SongCursor& songCursor, const SongPosition& place, double volume,
                       const MusicVoice* before)
    : m_player(songCursor, place, before ? &before->m_player : nullptr),
      m_volume(static_cast<float>(volume)), m_gain(place.rows() == 0 ? m_volume : 0) {}

void MusicVoice::addTo(std::span<float> stereo, int framesPerSecond) {
    const std::size_t frames = stereo.size() / 2;
    const double step = static_cast<double>(sampleRate) / framesPerSecond;
    const double end = m_position + step * static_cast<double>(frames);
    const auto whole = static_cast<std::size_t>(end);
    const std::size_t had = m_frames.size();
    m_frames.resize(2 * (whole + 2));
    m_player.render(std::span(m_frames).subspan(had));

    const float change = (m_volume - m_gain) / static_cast<float>(frames);
    for (std::size_t i = 0; i < frames; ++i) {
        const double place = m_position + step * static_cast<double>(i);
        const auto before = static_cast<std::size_t>(place);
        const auto part = static_cast<float>(place - static_cast<double>(before));
        const float* at = &m_frames[2 * before];
        m_gain += change;
        stereo[2 * i] += (at[0] + (at[2] - at[0]) * part) * m_gain;
        stereo[2 * i + 1] += (at[1] + (at[3] - at[1]) * part) * m_gain;
    }
    m_gain = m_volume;
    m_frames.erase(m_frames.begin(), m_frames.begin() + static_cast<std::ptrdiff_t>(2 * whole));
    m_position = end - static_cast<double>(whole);
}

} // namespace dabble
