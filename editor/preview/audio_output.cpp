#include "editor/preview/audio_output.h"

#include "editor/preview/audio_stream.h"

#include <QCoreApplication>
#include <QThread>

namespace dabble {
namespace {

/// The program's only sound thread, since Qt's devices belong to the first thread that uses them.
class SoundThread : public QThread {
public:
    static SoundThread& instance() {
        static auto* const thread = new SoundThread;
        return *thread;
    }

private:
    SoundThread() {
        setObjectName("sound");
        start(TimeCriticalPriority);
        qAddPostRoutine([] {
            instance().quit();
            instance().wait();
        });
    }
};

} // namespace

AudioOutput::AudioOutput(int bufferMilliseconds)
    : m_bufferMilliseconds(bufferMilliseconds), m_mailbox(std::make_shared<StreamMailbox>()) {}

AudioOutput::~AudioOutput() {
    if (m_stream)
        m_stream->deleteLater();
}

void AudioOutput::setMuted(bool muted) {
    if (std::exchange(m_muted, muted) != muted)
        send({.stop = true});
}

bool AudioOutput::isOpen() const {
    const std::lock_guard guard(m_mailbox->lock);
    return m_mailbox->isOpen;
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
    const std::lock_guard guard(m_mailbox->lock);
    m_mailbox->send(std::move(orders));
    // A game with no sound leaves the device alone.
    if (!m_stream && !m_mailbox->waiting.isSilent()) {
        m_stream = new AudioStream(m_mailbox, m_bufferMilliseconds);
        m_stream->moveToThread(&SoundThread::instance());
        QMetaObject::invokeMethod(m_stream, &AudioStream::start, Qt::QueuedConnection);
    } else if (std::exchange(m_mailbox->isSuspended, false)) {
        QMetaObject::invokeMethod(m_stream, &AudioStream::wake, Qt::QueuedConnection);
    }
}

std::optional<std::int64_t> AudioOutput::heardAt(const Mixer& mixer) const {
    const std::lock_guard guard(m_mailbox->lock);
    const bool isCurrent = &mixer == m_source && !mixer.hasRequests() && !m_preview;
    return isCurrent ? m_mailbox->heardAt() : std::nullopt;
}

} // namespace dabble
