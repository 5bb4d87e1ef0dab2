#include "editor/preview/audio_stream.h"

#include "editor/jobs/clock.h"

#include <QAudioSink>
#include <QMediaDevices>
#include <cstring>

namespace dabble {
namespace {

/// In nanoseconds. A device that accepts no samples for this long is treated as lost.
constexpr std::int64_t longestStall = 2'000'000'000;
constexpr int longestBufferMilliseconds = 240;

template <class Sample> void storeSample(char*& to, double value) {
    const auto sample = static_cast<Sample>(std::is_integral_v<Sample> ? std::round(value) : value);
    std::memcpy(to, &sample, sizeof sample);
    to += sizeof sample;
}

} // namespace

QAudioFormat negotiatedFormat(const QAudioFormat& preferred,
                              const std::function<bool(const QAudioFormat&)>& supports) {
    for (const int rate : {sampleRate, preferred.sampleRate()}) {
        for (const auto type : {QAudioFormat::Float, QAudioFormat::Int16}) {
            QAudioFormat format;
            format.setChannelConfig(QAudioFormat::ChannelConfigStereo);
            format.setSampleRate(rate);
            format.setSampleFormat(type);
            if (supports(format))
                return format;
        }
    }
    return preferred;
}

void encodeSamples(std::span<const float> stereo, const QAudioFormat& format, QByteArray& bytes) {
    const int channels = format.channelCount();
    bytes.resize(std::ssize(stereo) / 2 * format.bytesPerFrame());
    char* to = bytes.data();
    for (std::size_t i = 0; i + 1 < stereo.size(); i += 2) {
        for (int channel = 0; channel < channels; ++channel) {
            double value = channel < 2 ? stereo[i + static_cast<std::size_t>(channel)] : 0;
            if (channels == 1)
                value = (value + stereo[i + 1]) / 2;
            if (format.sampleFormat() == QAudioFormat::Float)
                storeSample<float>(to, value);
            else if (format.sampleFormat() == QAudioFormat::Int16)
                storeSample<std::int16_t>(to, value * INT16_MAX);
            else if (format.sampleFormat() == QAudioFormat::Int32)
                storeSample<std::int32_t>(to, value * INT32_MAX);
            else
                storeSample<std::uint8_t>(to, 128 + value * INT8_MAX);
        }
    }
}

AudioStream::AudioStream(std::shared_ptr<StreamMailbox> mailbox, int bufferMilliseconds)
    : m_mailbox(std::move(mailbox)), m_bufferMilliseconds(bufferMilliseconds) {
    m_mixer.setSlack(AudioMailbox::longestRunAhead + bufferMilliseconds / 1000.0);
}

AudioStream::~AudioStream() {
    // A sink runs the event loop as it is destroyed, and nothing must feed it then.
    qDeleteAll(findChildren<QTimer*>());
}

void AudioStream::start() {
    m_feedTimer = new QTimer(this);
    m_feedTimer->setTimerType(Qt::PreciseTimer);
    m_feedTimer->setInterval(5);
    connect(m_feedTimer, &QTimer::timeout, this, &AudioStream::feed);
    // Not every platform signals that another device has become the default.
    m_devicePollTimer = new QTimer(this);
    m_devicePollTimer->setInterval(500);
    connect(m_devicePollTimer, &QTimer::timeout, this, [this] {
        if (!suspendIfIdle())
            lookForDevice();
    });
    wake();
}

void AudioStream::wake() {
    m_devicePollTimer->start();
    lookForDevice();
}

bool AudioStream::suspendIfIdle() {
    constexpr int looksBeforeRest = 4;
    {
        const std::lock_guard guard(m_mailbox->lock);
        const bool isQuiet = std::exchange(m_lastSent, m_mailbox->sent) == m_mailbox->sent &&
                             m_mailbox->waiting.isSilent() && (!m_sink || m_mixer.isSilent());
        m_quietPolls = isQuiet ? m_quietPolls + 1 : 0;
        if (m_quietPolls < looksBeforeRest)
            return false;
        m_mailbox->isSuspended = true;
    }
    m_devicePollTimer->stop();
    releaseDevice();
    m_fedAt = 0;
    return true;
}

void AudioStream::close() {
    releaseDevice();
    const std::lock_guard guard(m_mailbox->lock);
    m_mailbox->waiting.stop(); // Sounds that could not be played are not played late.
}

void AudioStream::releaseDevice() {
    m_feedTimer->stop();
    m_device = nullptr;
    if (m_sink) {
        m_sink->stop();
        m_sink.release()->deleteLater(); // Deferred: a sink runs the event loop as it is destroyed.
    }
    m_unsent.clear();
    m_mixer.stop();
    const std::lock_guard guard(m_mailbox->lock);
    m_mailbox->isOpen = false;
    m_mailbox->appliedHeardAt.reset();
}

void AudioStream::lookForDevice() {
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (m_sink && device.id() == m_deviceId && m_sink->state() != QAudio::StoppedState &&
        clockNanoseconds() - m_fedAt < longestStall)
        return;
    if (m_fedAt != 0)
        close();
    m_fedAt = clockNanoseconds();
    const QAudioFormat format =
        negotiatedFormat(device.preferredFormat(),
                         [&](const QAudioFormat& f) { return device.isFormatSupported(f); });
    if (device.isNull() || !format.isValid())
        return;
    m_deviceId = device.id();
    m_sink = std::make_unique<QAudioSink>(device, format);
    m_sink->setBufferSize(format.bytesForDuration(qint64{1000} * m_bufferMilliseconds));
    m_device = m_sink->start();
    if (!m_device)
        return close();
    m_framesMixed = 0;
    m_fedAt = clockNanoseconds();
    m_feedTimer->start();
    feed();
}

/// Whether feeding has been late by most of a buffer twice within a few seconds.
bool AudioStream::keepsUnderrunning() {
    constexpr std::int64_t lately = 5'000'000'000;
    const std::int64_t now = clockNanoseconds();
    return now - m_fedAt > std::int64_t{750'000} * m_bufferMilliseconds &&
           now - std::exchange(m_starvedAt, now) < lately;
}

void AudioStream::feed() {
    if (m_sink->state() == QAudio::StoppedState)
        return close();
    // On a busy machine, lengthen the buffer: more latency is better than gaps.
    if (m_bufferMilliseconds < longestBufferMilliseconds && m_sink->bytesFree() > 0 &&
        keepsUnderrunning()) {
        m_bufferMilliseconds *= 2;
        m_deviceId.clear();
        return lookForDevice();
    }
    const QAudioFormat format = m_sink->format();
    if (m_unsent.isEmpty()) {
        const qsizetype frames = m_sink->bytesFree() / format.bytesPerFrame();
        if (frames <= 0)
            return;
        std::unique_lock guard(m_mailbox->lock);
        const std::uint64_t batch = m_mailbox->deliverTo(m_mixer);
        guard.unlock();

        m_mixed.resize(2 * static_cast<std::size_t>(frames));
        m_mixer.mix(m_mixed, format.sampleRate());
        encodeSamples(m_mixed, format, m_unsent);
        m_framesMixed += frames;
        const double queued = static_cast<double>(m_framesMixed) / format.sampleRate() -
                              static_cast<double>(m_sink->processedUSecs()) / 1e6;
        m_fedAt = clockNanoseconds();

        guard.lock();
        m_mailbox->isOpen = true;
        m_mailbox->report(batch, m_mixer, m_fedAt + std::llround(queued * 1e9));
    }
    // A device may take a long buffer in several pieces.
    for (qint64 taken = 1; taken > 0 && !m_unsent.isEmpty();) {
        taken = m_device->write(m_unsent);
        m_unsent.remove(0, std::max<qint64>(taken, 0));
    }
}

} // namespace dabble
