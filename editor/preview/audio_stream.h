#pragma once

#include "core/audio/mixer.h"

#include <QAudioDevice>
#include <QTimer>
#include <mutex>

class QAudioSink;
class QIODevice;

namespace dabble {

/// What the interface's thread and the sound thread hand each other.
struct AudioMailbox {
    std::mutex lock;
    Mixer waiting;          ///< It only gathers orders.
    std::uint64_t sent = 0; ///< Counts them.
    std::uint64_t obeyed = 0;
    std::optional<std::int64_t> heardAt; ///< When the soundscape of the obeyed orders is heard.
    bool isOpen = false;
    bool isResting = false; ///< The stream has let the device go, and waits for `wake`.
};

/// The nearest to stereo floats at the synthesiser's rate that `supports` accepts.
QAudioFormat negotiatedFormat(const QAudioFormat& preferred,
                              const std::function<bool(const QAudioFormat&)>& supports);

/// Stereo as `format` has it. One channel gets both sides, and any past two are silent.
void encodeSamples(std::span<const float> stereo, const QAudioFormat& format, QByteArray& bytes);

/// Keeps the default device fed, whichever that is or becomes. It lives on the sound thread.
class AudioStream : public QObject {
public:
    AudioStream(std::shared_ptr<AudioMailbox> mailbox, int bufferMilliseconds);
    ~AudioStream() override;
    Q_DISABLE_COPY_MOVE(AudioStream)

    void start();
    void wake();

private:
    void lookForDevice();
    void close();
    void releaseDevice();
    /// If nothing has been asked for a while and all is silent, it stops its timers.
    bool tryToRest();
    void feed();
    bool keepsStarving();

    std::shared_ptr<AudioMailbox> m_mailbox;
    int m_bufferMilliseconds;
    Mixer m_mixer;
    QTimer* m_feeding = nullptr;
    QTimer* m_looking = nullptr;
    std::uint64_t m_lastSent = 0;
    int m_quietLooks = 0;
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
