#pragma once

#include "core/audio/deck.h"
#include "core/audio/processors.h"
#include "core/audio/voice.h"
#include "core/model/random.h"

namespace dabble {

/// Voices and a song, through the music and effect buses, water and a limiter. What it is asked to
/// do only waits as `Orders` until it mixes, so a host with no sound pays nothing, and one that
/// mixes on another thread hands them to a mixer there.
class Mixer {
public:
    /// Past this many, the oldest is cut off.
    static constexpr std::size_t maxVoices = 64;
    /// ZzFX's own, so that a sound is as loud here as where it was designed.
    static constexpr double masterVolume = 0.3;

    struct Orders {
        bool stop = false;   ///< First, all that is playing ends.
        bool rejoin = false; ///< The soundscape does not follow on from the one before.
        std::vector<Shot> shots{};
        std::optional<Soundscape> soundscape{};
    };

    /// `pan` runs from -1 on the left to 1. `key` decides the pitch, within the sound's randomness.
    void play(const Shared<Sound>& sound, double gain, double pan, RandomKey key);
    void play(Shot shot, RandomKey key);
    /// Its song and loops play on by themselves, and jump only if they are too far from it.
    void setSoundscape(Soundscape soundscape, bool rejoin = false);
    /// How many seconds they may run ahead of it.
    void setSlack(double seconds) { m_slack = seconds; }
    /// While paused, only shots are heard.
    void setPaused(bool paused);
    /// At once. The soundscape is taken up again at the next mix.
    void stop();
    bool isSilent() const;

    bool hasOrders() const { return m_orders.has_value(); }
    Orders takeOrders();
    void give(Orders given);

    /// Fills `stereo` with the next frames, left first, within -1 to 1.
    void mix(std::span<float> stereo, int framesPerSecond);

    /// By how many seconds the music's next frame is ahead of the soundscape; none without music.
    /// A host that holds this equal to its device's delay has the beat where it is heard.
    std::optional<double> lead() const;
    /// The highest level of each of the song's channels since the last call.
    std::vector<float> takePeaks();

private:
    enum Bus : std::uint8_t { MusicBus, EffectBus, SubmergedBus, InterfaceBus, BusCount };

    struct Playing {
        Voice voice;
        bool isMusic = false;
        std::optional<std::string> loop{}; ///< Its id, until it is released.
    };

    Orders& orders() { return m_orders ? *m_orders : m_orders.emplace(Orders()); }
    Soundscape audible() const;
    void obey();
    void start(const Shot& shot);
    void followTune(bool rejoin);
    void followLoops(bool rejoin);
    void startCues();
    void retireDeck();
    bool isAstray(double lead) const;
    void mixBlock(std::span<float> stereo, int framesPerSecond);
    std::shared_ptr<Clip> clipOf(const Shared<Sound>& sound);

    std::optional<Orders> m_orders;
    Soundscape m_wanted;
    bool m_paused = false;
    double m_slack = 0.25;

    Soundscape m_soundscape; ///< The one that is being mixed.
    std::vector<Playing> m_voices;
    std::unique_ptr<Deck> m_deck;
    std::unique_ptr<Deck> m_fading;
    std::int64_t m_nextCue = 0; ///< A row.
    std::vector<std::shared_ptr<Clip>> m_recent;

    std::array<std::vector<float>, BusCount> m_buses;
    std::vector<float> m_scratch;
    bool m_begun = false;
    float m_musicGain = 0;
    float m_effectGain = 0;
    float m_depth = 0; ///< How much of the muffling the listener has.
    Muffler m_aroundSource;
    Muffler m_aroundListener;
    Limiter m_limiter;
};

} // namespace dabble
