#pragma once

#include "core/audio/mixer.h"

#include <QObject>
#include <memory>

namespace dabble {

class AudioStream;
struct AudioMailbox;

/// Plays what a mixer is asked to on the default sound device. It mixes on a thread of its own, so
/// a busy interface makes no gap. With no device, sounds are dropped.
class AudioOutput {
public:
    explicit AudioOutput(int bufferMilliseconds = 60);
    ~AudioOutput();
    Q_DISABLE_COPY_MOVE(AudioOutput)

    void setMuted(bool muted);
    /// A device is taking sound.
    bool isOpen() const;

    /// Takes over the mixer's orders. Call it about once a frame.
    void pump(Mixer& mixer);
    /// While there is one, it is heard in place of the game's music.
    void setPreview(std::optional<Soundscape::Tune> tune, bool rejoin);

    /// When the moment that was last pumped reaches the ear, by `clockNanoseconds`. None unless
    /// its music is playing, and `mixer` is still at that moment.
    std::optional<std::int64_t> heardAt(const Mixer& mixer) const;

private:
    void send(Mixer::Orders orders);

    int m_bufferMilliseconds;
    std::shared_ptr<AudioMailbox> m_mailbox;
    AudioStream* m_stream = nullptr;
    bool m_muted = false;
    const Mixer* m_source = nullptr;
    Soundscape m_soundscape; ///< The source's.
    std::optional<Soundscape::Tune> m_preview;
};

} // namespace dabble
