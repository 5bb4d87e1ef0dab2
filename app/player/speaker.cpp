#include "app/player/speaker.h"

#include "app/player/steady_time.h"

namespace dabble {

Speaker::Speaker() {
    m_mixer.setSlack(AudioMailbox::longestRunAhead);
}

Speaker::~Speaker() {
    SDL_CloseAudioDevice(m_device);
}

void Speaker::pump(Mixer& source, std::int64_t now) {
    if (m_device != 0 && SDL_GetAudioDeviceStatus(m_device) == SDL_AUDIO_STOPPED) {
        SDL_CloseAudioDevice(std::exchange(m_device, 0));
        m_hasLostDevice = true;
    }
    std::unique_lock guard(m_mailbox.lock);
    if (m_device == 0) {
        m_mailbox.waiting.stop(); // Sounds that could not be played are not played late.
        m_mailbox.appliedHeardAt.reset();
    }
    if (source.hasRequests())
        m_mailbox.send(source.takeRequests());
    const bool isWanted = !m_mailbox.waiting.isSilent();
    guard.unlock();
    if (m_device == 0 && isWanted && isWorthLooking(now)) {
        open();
        m_lookedAt = steadyNanoseconds();
        m_devicesSeen = SDL_GetNumAudioDevices(0);
    }
}

/// A look that fails holds the game up, and ALSA complains of each, so looks are few.
bool Speaker::isWorthLooking(std::int64_t now) const {
    constexpr std::int64_t second = 1'000'000'000;
    if (!m_lookedAt)
        return true;
    const std::int64_t since = now - *m_lookedAt;
    return (since > second && SDL_GetNumAudioDevices(0) > m_devicesSeen) ||
           (since > 5 * second && m_hasLostDevice);
}

void Speaker::open() {
    // Starting the subsystem afresh lets SDL find a sound server that has come since.
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0)
        return;
    SDL_AudioSpec wanted{};
    wanted.freq = sampleRate;
    wanted.format = AUDIO_F32SYS;
    wanted.channels = 2;
    wanted.samples = 1024;
    wanted.userdata = this;
    wanted.callback = [](void* self, Uint8* bytes, int size) {
        static_cast<Speaker*>(self)->mix(
            {reinterpret_cast<float*>(bytes), static_cast<std::size_t>(size) / sizeof(float)});
    };
    SDL_AudioSpec given{};
    m_device =
        SDL_OpenAudioDevice(nullptr, 0, &wanted, &given,
                            SDL_AUDIO_ALLOW_FREQUENCY_CHANGE | SDL_AUDIO_ALLOW_SAMPLES_CHANGE);
    m_rate = given.freq;
    m_mixer.stop();
    SDL_PauseAudioDevice(m_device, 0);
}

std::optional<std::int64_t> Speaker::heardAt() {
    const std::lock_guard guard(m_mailbox.lock);
    return m_mailbox.heardAt();
}

void Speaker::mix(std::span<float> stereo) {
    const std::int64_t now = steadyNanoseconds();
    std::unique_lock guard(m_mailbox.lock);
    const std::uint64_t batch = m_mailbox.deliverTo(m_mixer);
    guard.unlock();
    m_mixer.mix(stereo, m_rate);
    // A change of volume is spread over the buffer, so that it makes no click.
    const float from = std::exchange(m_gain, m_wantedGain.load());
    const float step = (m_gain - from) / static_cast<float>(stereo.size());
    for (std::size_t i = 0; i < stereo.size(); ++i)
        stereo[i] *= from + step * static_cast<float>(i);
    // SDL asks for a buffer as the one before it begins to play.
    const auto frames = static_cast<std::int64_t>(stereo.size() / 2);
    guard.lock();
    m_mailbox.report(batch, m_mixer, now + 2 * frames * 1'000'000'000 / m_rate);
}

} // namespace dabble
