#include "editor/preview/audio_output.h"

#include "editor/jobs/clock.h"

#include <utility>

namespace dabble {

AudioOutput::AudioOutput(int bufferFrames) : m_speaker(clockNanoseconds, bufferFrames) {}

void AudioOutput::setMuted(bool muted) {
    if (std::exchange(m_muted, muted) != muted)
        send({.stop = true});
}

void AudioOutput::pump(Mixer& mixer) {
    const bool isAnother = std::exchange(m_source, &mixer) != &mixer;
    if (!isAnother && !mixer.hasRequests())
        return;
    Mixer::Requests orders = mixer.takeRequests();
    m_soundscape = std::move(*orders.soundscape);
    // A seek or a restart of the game must not interrupt a music preview.
    orders.stop = (orders.stop || isAnother) && !m_preview;
    orders.rejoin = orders.rejoin && !m_preview;
    send(std::move(orders));
}

void AudioOutput::setPreview(std::optional<Soundscape::Tune> tune, bool rejoin) {
    rejoin = rejoin || tune.has_value() != m_preview.has_value();
    m_preview = std::move(tune);
    send({.rejoin = rejoin});
}

void AudioOutput::send(Mixer::Requests orders) {
    orders.soundscape = m_preview ? Soundscape{m_preview, {}, 0, m_soundscape.mix} : m_soundscape;
    if (m_muted)
        orders = {.stop = true, .soundscape = Soundscape()};
    m_speaker.send(std::move(orders));
}

std::optional<std::int64_t> AudioOutput::heardAt(const Mixer& mixer) const {
    const bool isCurrent = &mixer == m_source && !mixer.hasRequests() && !m_preview;
    return isCurrent ? m_speaker.heardAt() : std::nullopt;
}

} // namespace dabble
