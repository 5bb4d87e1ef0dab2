#pragma once

#include "core/host/audio_mailbox.h"

#include <QAudioDevice>
#include <QTimer>

class QAudioSink;
class QIODevice;

namespace dabble {

/// The state that the UI thread and the sound thread share, guarded by `lock`.
struct StreamMailbox : AudioMailbox {
    bool isOpen = false;
    bool isSuspended = false; ///< The stream has released the device, and waits for `wake`.
};

/// The format closest to stereo floats at the synthesiser's rate that `supports` accepts.
QAudioFormat negotiatedFormat(const QAudioFormat& preferred,
                              const std::function<bool(const QAudioFormat&)>& supports);

/// Encodes `stereo` in `format`. Mono gets both sides mixed; channels past the second are silent.
void encodeSamples(std::span<const float> stereo, const QAudioFormat& format, QByteArray& bytes);

/// Feeds the default sound device, and follows changes of the default. Lives on the sound thread.
class AudioStream : public QObject {
public:
    AudioStream(std::shared_ptr<StreamMailbox> mailbox, int bufferMilliseconds);
    ~AudioStream() override;
    Q_DISABLE_COPY_MOVE(AudioStream)

    void start();
    void wake();

private:
    void lookForDevice();
    void close();
    void releaseDevice();
    /// Stops the timers if no order has come for a while and the mixer is silent.
    bool suspendIfIdle();
    void feed();
    bool keepsUnderrunning();

    std::shared_ptr<StreamMailbox> m_mailbox;
    int m_bufferMilliseconds;
    Mixer m_mixer;
    QTimer* m_feedTimer = nullptr;
    QTimer* m_devicePollTimer = nullptr;
    std::uint64_t m_lastSent = 0;
    int m_quietPolls = 0;
    QByteArray m_deviceId;
    std::unique_ptr<QAudioSink> m_sink;
    QIODevice* m_device = nullptr;
    std::vector<float> m_mixed;
    QByteArray m_unsent;
    std::int64_t m_framesMixed = 0;
    std::int64_t m_fedAt = 0;
    std::int64_t m_starvedAt = 0;
};

} // namespace dabble
