#pragma once

#include "core/host/audio_mailbox.h"

#include <SDL.h>
#include <atomic>

namespace dabble {

/// Plays a game's mix on the default sound device, from SDL's sound thread. With no device, sounds
/// are dropped.
class Speaker {
public:
    Speaker();
    ~Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;

    /// Takes the game's requests. Call it after each frame's ticks. A device is looked for once the
    /// game makes a sound, and again when one is plugged in or has been lost.
    void pump(Mixer& source, std::int64_t now);
    /// When the music of the moment that was last pumped is heard, by `steadyNanoseconds`.
    std::optional<std::int64_t> heardAt();
    void setGain(float gain) { m_wantedGain = gain; }

private:
    bool isWorthLooking(std::int64_t now) const;
    void open();
    void mix(std::span<float> stereo);

    AudioMailbox m_mailbox;
    SDL_AudioDeviceID m_device = 0;
    std::optional<std::int64_t> m_lookedAt;
    int m_devicesSeen = 0;
    bool m_hasLostDevice = false;
    std::atomic<float> m_wantedGain = 1;
    // While a device is open, only the sound thread uses the rest.
    Mixer m_mixer;
    int m_rate = sampleRate;
    float m_gain = 0;
};

} // namespace dabble
