#pragma once

#include "core/audio/music_voice.h"
#include "core/audio/processors.h"
#include "core/audio/voice.h"
#include "core/model/math/random.h"

namespace dabble {

/// Mixes voices and a song through the music and effect buses, the underwater filters and a
/// limiter. Requests are queued until `mix`, so a host with no sound pays nothing, and a host with
/// an audio thread can pass the queue to a second mixer on that thread.
class Mixer {
public:
    /// Beyond this many one-shot voices, the oldest is cut off.
    static constexpr std::size_t maxVoices = 64;
    /// ZzFX's master volume, so that a sound is as loud here as where it was designed.
    static constexpr double masterVolume = 0.3;

    /// The requests queued since the last mix.
    struct Requests {
        bool stop = false;   ///< Ends everything that is playing, before the other requests apply.
        bool rejoin = false; ///< Restarts the song and loops at the soundscape's position.
        std::vector<SoundRequest> shots{};
        std::optional<Soundscape> soundscape{};
    };

    /// `pan` is from -1 (left) to 1 (right). `key` picks the pitch, within the sound's randomness.
    void play(const Shared<Sound>& sound, double gain, double pan, RandomKey key);
    void play(SoundRequest shot, RandomKey key);
    /// Sets the song and loops to play. They advance by themselves, and jump to the soundscape's
    /// position only if they drift too far from it, or if `rejoin` is set.
    void setSoundscape(Soundscape soundscape, bool rejoin = false);
    /// Sets how many seconds the music may run ahead of the soundscape before it jumps back.
    void setSlack(double seconds) { m_slack = seconds; }
    /// While paused, only one-shot sounds are heard.
    void setPaused(bool paused);
    /// Silences everything at once. The soundscape resumes at the next mix.
    void stop();
    bool isSilent() const;

    bool hasRequests() const { return m_requests.has_value(); }
    /// Removes and returns the queued requests, with the current soundscape.
    Requests takeRequests();
    /// Queues requests, such as those taken from a mixer on another thread.
    void give(Requests given);

    /// Fills `stereo` with the next frames: interleaved, left first, from -1 to 1.
    void mix(std::span<float> stereo, int framesPerSecond);

    /// How many seconds the music's next frame is ahead of the soundscape; none without music. A
    /// host keeps this equal to its device's latency, so that the game's beat matches what is
    /// heard.
    std::optional<double> lead() const;
    /// The highest level of each of the song's channels since the last call.
    std::vector<float> takePeaks();

private:
    enum Bus : std::uint8_t { MusicBus, EffectBus, SubmergedBus, InterfaceBus, BusCount };

    struct Playing {
        Voice voice;
        bool isMusic = false;
        /// The loop's id. None for a one-shot or a released loop.
        std::optional<std::string> loop{};
    };

    Requests& requests() { return m_requests ? *m_requests : m_requests.emplace(Requests()); }
    Soundscape audible() const;
    void applyRequests();
    void start(const SoundRequest& shot);
    void followTune(bool rejoin);
    void followLoops(bool rejoin);
    void startCues();
    void retireMusicVoice();
    bool isOutOfSync(double lead) const;
    void mixBlock(std::span<float> stereo, int framesPerSecond);
    std::shared_ptr<Clip> clipOf(const Shared<Sound>& sound);

    std::optional<Requests> m_requests;
    Soundscape m_wanted;
    bool m_paused = false;
    double m_slack = 0.25;

    Soundscape m_soundscape; ///< The soundscape that is being mixed.
    std::vector<Playing> m_voices;
    std::unique_ptr<MusicVoice> m_musicVoice;
    std::unique_ptr<MusicVoice> m_fading;
    std::int64_t m_nextCue = 0; ///< The next song row whose cues have not started.
    std::vector<std::shared_ptr<Clip>> m_recent;

    std::array<std::vector<float>, BusCount> m_buses;
    std::vector<float> m_scratch;
    bool m_begun = false;
    float m_musicGain = 0;
    float m_effectGain = 0;
    float m_depth = 0; ///< The wet share of the listener's underwater filter, from 0 to 1.
    LowPass m_sourceLowPass;
    LowPass m_listenerLowPass;
    Limiter m_limiter;
};

} // namespace dabble
