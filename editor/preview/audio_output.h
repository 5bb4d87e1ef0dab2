#pragma once

#include "core/audio/mixer.h"

#include <QObject>
#include <memory>

namespace dabble {

class AudioStream;
struct StreamMailbox;

/// Plays a mixer's sounds on the default sound device. Mixing runs on its own thread, so a busy UI
/// thread causes no gap. With no device, sounds are dropped.
class AudioOutput {
public:
    explicit AudioOutput(int bufferMilliseconds = 60);
    ~AudioOutput();
    Q_DISABLE_COPY_MOVE(AudioOutput)

    void setMuted(bool muted);
    /// True while a sound device is open and accepting samples.
    bool isOpen() const;

    /// Passes the mixer's pending orders to the sound thread. Call about once a frame.
    void pump(Mixer& mixer);
    /// While a preview `tune` is set, it plays in place of the game's music.
    void setPreview(std::optional<Soundscape::Tune> tune, bool rejoin);

    /// The time, by `clockNanoseconds`, at which the last pumped moment is heard. None unless music
    /// is playing and `mixer` is still at that moment.
    std::optional<std::int64_t> heardAt(const Mixer& mixer) const;

private:
    void send(Mixer::Requests orders);

    int m_bufferMilliseconds;
    std::shared_ptr<StreamMailbox> m_mailbox;
    AudioStream* m_stream = nullptr;
    bool m_muted = false;
    const Mixer* m_source = nullptr;
    Soundscape m_soundscape; ///< The last soundscape taken from `m_source`.
    std::optional<Soundscape::Tune> m_preview;
};

} // namespace dabble
