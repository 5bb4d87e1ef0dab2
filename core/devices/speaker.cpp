#include "core/devices/speaker.h"

#include "core/devices/audio_mailbox.h"

#include <SDL.h>
#include <atomic>
#include <condition_variable>
#include <utility>

namespace dabble {
namespace {

using namespace std::chrono_literals;
using SteadyClock = std::chrono::steady_clock;

constexpr int mostBufferFrames = 4096;

/// A wait by the steady clock needs a newer glibc than the player may ask for.
std::chrono::system_clock::time_point deadlineIn(std::chrono::milliseconds wait) {
    return std::chrono::system_clock::now() + wait;
}

/// SDL has one sound driver for the whole program. It runs while a device is open or awaited.
struct Driver {
    std::mutex lock;
    int openDevices = 0;
};

Driver& driver() {
    static auto* const only = new Driver; // A thread that a server holds up may outlive `main`.
    return *only;
}

} // namespace

/// What a speaker shares with its two threads. `mailbox.lock` guards the public members.
class Speaker::Stream {
public:
    enum class State : std::uint8_t {
        Released, ///< No device is wanted, or one is being opened. Sounds wait for it.
        Playing,
        Missing, ///< The last look found no device, or the device was lost. Sounds are dropped.
    };

    Stream(TimeSource now, int bufferFrames) : m_now(now), m_bufferFrames(bufferFrames) {
        m_mixer.setSlack(AudioMailbox::longestRunAhead +
                         static_cast<double>(bufferFrames) / sampleRate);
    }

    /// Opens and closes the device as it is needed, until `isStopping`.
    void keep() {
        std::unique_lock guard(mailbox.lock);
        while (!isStopping) {
            const bool isWanted = !mailbox.waiting.isSilent();
            const bool isIdle = hasBeenIdle();
            const bool isStarved = std::exchange(m_isStarved, false);
            guard.unlock();
            const std::optional<State> next =
                m_device != 0 ? checkDevice(isIdle, isStarved) : lookForDevice(isWanted, isIdle);
            guard.lock();
            if (next) {
                state = *next;
                mailbox.appliedHeardAt.reset();
            }
            if (state == State::Missing)
                mailbox.waiting.stop();
            const bool isAwaited =
                state == State::Released && m_device == 0 && !mailbox.waiting.isSilent();
            if (!isStopping && !isAwaited)
                changed.wait_until(guard, deadlineIn(250ms));
        }
        guard.unlock();
        close();
        SDL_TLSCleanup(); // SDL frees its error text only for threads that it started itself.
        guard.lock();
        hasStopped = true;
        changed.notify_all();
    }

    AudioMailbox mailbox;
    std::condition_variable changed;
    State state = State::Released;
    bool isStopping = false;
    bool hasStopped = false;
    std::atomic<float> wantedGain = 1;

private:
    bool hasBeenIdle() {
        const bool hasNews = std::exchange(m_lastSent, mailbox.sent) != mailbox.sent;
        if (hasNews || (state == State::Playing && !m_isMixerSilent))
            m_busyAt = SteadyClock::now();
        return SteadyClock::now() - m_busyAt > 2s;
    }

    /// Closes the open device if it is lost, idle or too short of buffer. Returns the new state.
    std::optional<State> checkDevice(bool isIdle, bool isStarved) {
        const bool isLost = SDL_GetAudioDeviceStatus(m_device) == SDL_AUDIO_STOPPED;
        if (!isLost && !isIdle && !isStarved)
            return std::nullopt;
        close();
        m_hasLostDevice = isLost;
        if (isStarved) // On a busy machine, more latency is better than gaps.
            m_bufferFrames *= 2;
        return State::Released;
    }

    std::optional<State> lookForDevice(bool isWanted, bool isIdle) {
        if (isIdle && !isWanted) {
            m_failedAt.reset();
            return State::Released;
        }
        if (!isWanted || !isWorthLooking())
            return std::nullopt;
        m_failedAt.reset();
        if (open())
            return std::nullopt; // The first buffer sets the state.
        m_failedAt = SteadyClock::now();
        m_devicesSeen = countDevices();
        return State::Missing;
    }

    /// ALSA complains of each look that fails, so those are few.
    bool isWorthLooking() const {
        if (!m_failedAt)
            return true;
        const auto since = SteadyClock::now() - *m_failedAt;
        return (since > 2s && m_hasLostDevice) || (since > 1s && countDevices() > m_devicesSeen);
    }

    static int countDevices() {
        const std::lock_guard guard(driver().lock);
        return SDL_GetNumAudioDevices(0);
    }

    bool open() {
        const std::lock_guard guard(driver().lock);
        // A driver that starts afresh finds a server that has come since. `SDL_InitSubSystem` would
        // also touch the events, which belong to another thread.
        if (driver().openDevices == 0) {
            SDL_AudioQuit();
            if (SDL_AudioInit(nullptr) != 0)
                return false;
        }
        SDL_AudioSpec wanted{};
        wanted.freq = sampleRate;
        wanted.format = AUDIO_F32SYS;
        wanted.channels = 2;
        wanted.samples = static_cast<Uint16>(m_bufferFrames);
        wanted.userdata = this;
        wanted.callback = [](void* self, Uint8* bytes, int size) {
            static_cast<Stream*>(self)->mix(
                {reinterpret_cast<float*>(bytes), static_cast<std::size_t>(size) / sizeof(float)});
        };
        SDL_AudioSpec given{};
        m_device =
            SDL_OpenAudioDevice(nullptr, 0, &wanted, &given, SDL_AUDIO_ALLOW_FREQUENCY_CHANGE);
        if (m_device == 0)
            return false;
        ++driver().openDevices;
        m_rate = given.freq;
        m_mixer.stop();
        m_mixedAt.reset();
        SDL_PauseAudioDevice(m_device, 0);
        return true;
    }

    void close() {
        const std::lock_guard guard(driver().lock);
        if (m_device != 0) {
            SDL_CloseAudioDevice(std::exchange(m_device, 0));
            --driver().openDevices;
        }
        if (driver().openDevices == 0)
            SDL_AudioQuit();
    }

    /// Whether a buffer has been asked for too late twice within a few seconds.
    bool keepsUnderrunning() {
        const auto now = SteadyClock::now();
        const auto last = std::exchange(m_mixedAt, now);
        const std::chrono::duration<double> longestGap(3.0 * m_bufferFrames / m_rate);
        return last && now - *last > longestGap && now - std::exchange(m_lateAt, now) < 5s;
    }

    void mix(std::span<float> stereo) {
        const std::int64_t now = m_now();
        std::unique_lock guard(mailbox.lock);
        const std::uint64_t batch = mailbox.deliverTo(m_mixer);
        guard.unlock();
        m_mixer.mix(stereo, m_rate);
        // A change of volume is spread over the buffer, so that it makes no click.
        const float gain = wantedGain;
        const float from = m_mixedAt ? m_gain : gain;
        const float step = (gain - from) / static_cast<float>(stereo.size());
        for (std::size_t i = 0; i < stereo.size(); ++i)
            stereo[i] *= from + step * static_cast<float>(i);
        m_gain = gain;
        // SDL asks for a buffer as the one before it begins to play.
        const auto frames = static_cast<std::int64_t>(stereo.size() / 2);
        guard.lock();
        mailbox.report(batch, m_mixer, now + 2 * frames * 1'000'000'000 / m_rate);
        state = State::Playing;
        m_isMixerSilent = m_mixer.isSilent();
        if (keepsUnderrunning() && m_bufferFrames < mostBufferFrames)
            m_isStarved = true;
    }

    TimeSource m_now;
    // The mixing thread sets these two, under the lock.
    bool m_isMixerSilent = true;
    bool m_isStarved = false;
    // Only the keeping thread uses these.
    SDL_AudioDeviceID m_device = 0;
    std::uint64_t m_lastSent = 0;
    SteadyClock::time_point m_busyAt;
    std::optional<SteadyClock::time_point> m_failedAt;
    int m_devicesSeen = 0;
    bool m_hasLostDevice = false;
    // While a device is open, only the mixing thread uses the rest.
    Mixer m_mixer;
    int m_bufferFrames;
    int m_rate = sampleRate;
    float m_gain = 1;
    std::optional<SteadyClock::time_point> m_mixedAt;
    SteadyClock::time_point m_lateAt;
};

Speaker::Speaker(TimeSource now, int bufferFrames)
    : m_stream(std::make_shared<Stream>(now, bufferFrames)) {}

Speaker::~Speaker() {
    if (!m_keeper.joinable())
        return;
    std::unique_lock guard(m_stream->mailbox.lock);
    m_stream->isStopping = true;
    m_stream->changed.notify_all();
    const bool hasStopped = m_stream->changed.wait_until(guard, deadlineIn(1s),
                                                         [this] { return m_stream->hasStopped; });
    guard.unlock();
    if (hasStopped)
        m_keeper.join();
    else
        m_keeper.detach();
}

void Speaker::send(Mixer::Requests requests) {
    const std::lock_guard guard(m_stream->mailbox.lock);
    if (m_stream->state == Stream::State::Missing)
        m_stream->mailbox.waiting.stop(); // Sounds that could not be played are not played late.
    m_stream->mailbox.send(std::move(requests));
    if (m_stream->state == Stream::State::Playing || m_stream->mailbox.waiting.isSilent())
        return;
    if (!m_keeper.joinable())
        m_keeper = std::thread([stream = m_stream] { stream->keep(); });
    m_stream->changed.notify_all();
}

void Speaker::setGain(float gain) {
    m_stream->wantedGain = gain;
}

bool Speaker::isOpen() const {
    const std::lock_guard guard(m_stream->mailbox.lock);
    return m_stream->state == Stream::State::Playing;
}

std::optional<std::int64_t> Speaker::heardAt() const {
    const std::lock_guard guard(m_stream->mailbox.lock);
    return m_stream->mailbox.heardAt();
}

} // namespace dabble
