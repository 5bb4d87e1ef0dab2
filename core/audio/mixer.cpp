#include "core/audio/mixer.h"

namespace dabble {
namespace {

/// Gains change, and voices fade, over this many frames.
constexpr std::size_t blockFrames = 192;
/// Music that has only just begun is played from its start, and may be this many seconds behind.
constexpr double grace = 0.2;
/// The music voice renders this many frames ahead of playback, for interpolation.
constexpr double musicReadAhead = 2;

void addBus(std::span<const float> bus, std::span<float> stereo) {
    for (std::size_t i = 0; i < stereo.size(); ++i)
        stereo[i] += bus[i];
}

} // namespace

void Mixer::play(const Shared<Sound>& sound, double gain, double pan, RandomKey key) {
    play({sound, gain, pan}, key);
}

void Mixer::play(SoundRequest shot, RandomKey key) {
    shot.pitch =
        std::max(shot.pitch * (1 + shot.sound->randomness * (2 * key.fraction() - 1)), 0.01);
    give({.shots = {std::move(shot)}});
}

void Mixer::setSoundscape(Soundscape soundscape, bool rejoin) {
    m_wanted = std::move(soundscape);
    requests().rejoin |= rejoin;
}

void Mixer::setPaused(bool paused) {
    if (std::exchange(m_paused, paused) != paused)
        requests().rejoin = true;
}

void Mixer::stop() {
    m_voices.clear();
    m_musicVoice.reset();
    m_fading.reset();
    m_sourceLowPass = m_listenerLowPass = {};
    give({.stop = true});
}

bool Mixer::isSilent() const {
    return m_voices.empty() && (!m_requests || m_requests->shots.empty()) &&
           (m_paused || (!m_wanted.tune && m_wanted.loops.empty()));
}

Soundscape Mixer::audible() const {
    return m_paused ? Soundscape{{}, {}, 0, m_wanted.mix, m_wanted.submerged} : m_wanted;
}

Mixer::Requests Mixer::takeRequests() {
    Requests taken = std::exchange(m_requests, std::nullopt).value_or(Requests());
    taken.soundscape = audible();
    return taken;
}

void Mixer::give(Requests given) {
    Requests& waiting = requests();
    if (given.stop)
        waiting = {.stop = true};
    waiting.rejoin |= given.rejoin;
    for (SoundRequest& shot : given.shots) {
        if (waiting.shots.size() == maxVoices)
            waiting.shots.erase(waiting.shots.begin());
        waiting.shots.push_back(std::move(shot));
    }
    if (given.soundscape)
        m_wanted = std::move(*given.soundscape);
}

std::shared_ptr<Clip> Mixer::clipOf(const Shared<Sound>& sound) {
    const auto known = std::find_if(m_recent.begin(), m_recent.end(),
                                    [&](const auto& clip) { return clip->sound() == sound; });
    if (known != m_recent.end()) {
        std::rotate(known, known + 1, m_recent.end());
        return m_recent.back();
    }
    if (m_recent.size() == maxVoices)
        m_recent.erase(m_recent.begin());
    return m_recent.emplace_back(std::make_shared<Clip>(sound));
}

void Mixer::start(const SoundRequest& shot) {
    const auto isShot = [](const Playing& p) { return !p.loop && !p.voice.isReleased(); };
    for (Playing& playing : m_voices)
        if (shot.audition && playing.voice.shot().audition)
            playing.voice.release();
    if (std::cmp_greater_equal(std::count_if(m_voices.begin(), m_voices.end(), isShot), maxVoices))
        std::find_if(m_voices.begin(), m_voices.end(), isShot)->voice.release();
    m_voices.push_back({Voice(clipOf(shot.sound), shot, shot.repeats)});
}

void Mixer::applyRequests() {
    if (!m_requests)
        return;
    Requests taken = takeRequests();
    m_soundscape = std::move(*taken.soundscape);
    if (taken.stop)
        for (Playing& playing : m_voices)
            playing.voice.release();
    followTune(taken.stop || taken.rejoin);
    followLoops(taken.stop || taken.rejoin);
    for (const SoundRequest& shot : taken.shots)
        start(shot);
}

bool Mixer::isOutOfSync(double lead) const {
    return lead > m_slack || lead < -2 * grace;
}

void Mixer::retireMusicVoice() {
    if (m_musicVoice) {
        m_musicVoice->setVolume(0);
        m_fading = std::move(m_musicVoice);
    }
}

void Mixer::followTune(bool rejoin) {
    if (!m_soundscape.tune) {
        retireMusicVoice();
        return;
    }
    const auto& [songCursor, place, volume, cues] = *m_soundscape.tune;
    const bool follows = m_musicVoice && !rejoin && !isOutOfSync(*lead());
    if (follows && m_musicVoice->player().isArrangedAs(songCursor)) {
        m_musicVoice->player().adjust(songCursor);
        m_musicVoice->setVolume(volume);
        return;
    }
    // After an edit the song keeps its lead, so that the beat does not stumble.
    SongPosition from = place;
    if (follows)
        from = songCursor.after(place,
                                std::llround(std::max(0.0, *lead() * sampleRate - musicReadAhead)));
    else if (place.rows() * place.length < grace * sampleRate)
        from = songCursor.settled({});
    if (!follows)
        m_nextCue = static_cast<std::int64_t>(std::ceil(from.rows()));
    retireMusicVoice();
    m_musicVoice = std::make_unique<MusicVoice>(songCursor, from, volume, m_fading.get());
}

void Mixer::followLoops(bool rejoin) {
    const auto now = static_cast<double>(m_soundscape.frame);
    std::vector<Soundscape::Loop> missing = m_soundscape.loops;
    for (Playing& playing : m_voices) {
        if (!playing.loop)
            continue;
        const auto loop = std::find_if(missing.begin(), missing.end(), [&](const auto& wanted) {
            return wanted.id == *playing.loop && wanted.shot.sound == playing.voice.shot().sound;
        });
        // Only music loops are kept in sync with the soundscape's position.
        if (loop == missing.end() || rejoin ||
            (loop->isMusic && isOutOfSync((playing.voice.position() - now) / sampleRate))) {
            playing.voice.release();
            playing.loop.reset();
            continue;
        }
        playing.voice.setGainAndPan(loop->shot);
        playing.isMusic = loop->isMusic;
        missing.erase(loop);
    }
    const std::int64_t first = now < grace * sampleRate ? 0 : m_soundscape.frame;
    for (const auto& [id, shot, isMusic] : missing)
        m_voices.push_back({Voice(clipOf(shot.sound), shot, Clip::endless, first), isMusic, id});
}

std::optional<double> Mixer::lead() const {
    if (m_musicVoice && m_soundscape.tune) {
        const SongPosition& next = m_musicVoice->player().place();
        return (next.rows() - m_soundscape.tune->place.rows()) * next.length / sampleRate;
    }
    for (const Playing& playing : m_voices)
        if (playing.loop && playing.isMusic)
            return (playing.voice.position() - static_cast<double>(m_soundscape.frame)) /
                   sampleRate;
    return std::nullopt;
}

std::vector<float> Mixer::takePeaks() {
    return m_musicVoice ? m_musicVoice->player().takePeaks() : std::vector<float>();
}

/// Starts each cue in the block whose start is nearest to the start of the cue's row.
void Mixer::startCues() {
    const SongPosition& place = m_musicVoice->player().place();
    const double reached = place.rows() + blockFrames / 2.0 / place.length;
    for (; static_cast<double>(m_nextCue) <= reached; ++m_nextCue)
        for (const auto& [row, sound] : m_soundscape.tune->cues)
            if (row == m_nextCue)
                start({sound});
}

void Mixer::mixBlock(std::span<float> stereo, int framesPerSecond) {
    for (std::vector<float>& bus : m_buses)
        bus.assign(stereo.size(), 0);
    if (m_musicVoice) {
        startCues();
        m_musicVoice->addTo(m_buses[MusicBus], framesPerSecond);
    }
    if (const std::unique_ptr<MusicVoice> fading = std::move(m_fading))
        fading->addTo(m_buses[MusicBus], framesPerSecond);
    for (Playing& playing : m_voices) {
        const SoundRequest& shot = playing.voice.shot();
        Bus bus = shot.submerged && !m_soundscape.submerged ? SubmergedBus : EffectBus;
        if (shot.audition || !shot.sound->positional)
            bus = InterfaceBus;
        playing.voice.addTo(m_buses[playing.isMusic ? MusicBus : bus], framesPerSecond, m_scratch);
    }
    std::erase_if(m_voices, [](const Playing& p) { return p.voice.isOver() && !p.loop; });

    const Mix& mix = m_soundscape.mix;
    const auto music = static_cast<float>(mix.music * masterVolume);
    const auto effects = static_cast<float>(mix.effects * masterVolume);
    const auto muffling = static_cast<float>(mix.muffling);
    const float wantedDepth = m_soundscape.submerged ? muffling : 0;
    if (!std::exchange(m_begun, true)) {
        m_musicGain = music;
        m_effectGain = effects;
        m_depth = wantedDepth;
    }
    // The underwater filter fades in gradually, so that the splash itself is still bright.
    const float sinking =
        2.5F * static_cast<float>(stereo.size()) / static_cast<float>(framesPerSecond);
    const float depth = std::clamp(wantedDepth, m_depth - sinking, m_depth + sinking);

    m_sourceLowPass.apply(m_buses[SubmergedBus], muffling, muffling);
    addBus(m_buses[SubmergedBus], m_buses[EffectBus]);
    applyRamp(m_buses[MusicBus], m_musicGain, music);
    applyRamp(m_buses[EffectBus], m_effectGain, effects);
    applyRamp(m_buses[InterfaceBus], m_effectGain, effects);
    std::copy(m_buses[MusicBus].begin(), m_buses[MusicBus].end(), stereo.begin());
    addBus(m_buses[EffectBus], stereo);
    m_listenerLowPass.apply(stereo, m_depth, depth);
    addBus(m_buses[InterfaceBus], stereo);
    m_limiter.apply(stereo, framesPerSecond);
    m_musicGain = music;
    m_effectGain = effects;
    m_depth = depth;
}

void Mixer::mix(std::span<float> stereo, int framesPerSecond) {
    applyRequests();
    m_sourceLowPass.tune(m_soundscape.mix.cutoff, framesPerSecond);
    m_listenerLowPass.tune(m_soundscape.mix.cutoff, framesPerSecond);
    for (stereo = stereo.first(stereo.size() / 2 * 2); !stereo.empty();) {
        const std::size_t count = std::min(stereo.size(), 2 * blockFrames);
        mixBlock(stereo.first(count), framesPerSecond);
        stereo = stereo.subspan(count);
    }
}

} // namespace dabble
