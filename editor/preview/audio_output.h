#pragma once

#include "core/devices/speaker.h"

namespace dabble {

/// What the editor sends to its speaker: the game's sounds, or a preview of a song, unless muted.
class AudioOutput {
public:
    explicit AudioOutput(int bufferFrames = Speaker::usualBufferFrames);

    void setMuted(bool muted);
    /// True while a sound device is open and accepting samples.
    bool isOpen() const { return m_speaker.isOpen(); }

    /// Passes the mixer's pending orders to the sound thread. Call about once a frame.
    void pump(Mixer& mixer);
    /// While a preview `tune` is set, it plays in place of the game's music.
    void setPreview(std::optional<Soundscape::Tune> tune, bool rejoin);

    /// The time, by `clockNanoseconds`, at which the last pumped moment is heard. None unless music
    /// is playing and `mixer` is still at that moment.
    std::optional<std::int64_t> heardAt(const Mixer& mixer) const;

private:
    void send(Mixer::Requests orders);

    Speaker m_speaker;
    bool m_muted = false;
    const Mixer* m_source = nullptr;
    Soundscape m_soundscape; ///< The last soundscape taken from `m_source`.
    std::optional<Soundscape::Tune> m_preview;
};

} // namespace dabble
