#include "editor/panels/sound/song_monitor.h"

#include "core/game/game_sounds.h"
#include "editor/jobs/clock.h"
#include "editor/preview/playback.h"

namespace dabble {
namespace {

std::int64_t steadyFrames() {
    return clockNanoseconds() / 1000 * sampleRate / 1'000'000;
}

} // namespace

SongMonitor::SongMonitor(Document& document, Playback& playback)
    : m_document(document), m_playback(playback) {
    m_timer.setInterval(30);
    m_mixer.setSlack(0.08);
    connect(&m_timer, &Timer::timeout, this, [this] { advance(false); });
    const auto wake = [this] {
        if (m_song.empty() || m_timer.isActive())
            return;
        m_frame = steadyFrames();
        m_timer.start();
    };
    connect(&playback, &Playback::frameChanged, this, wake);
    connect(&playback, &Playback::playingChanged, this, wake);
    connect(&document, &Document::replaced, this, &SongMonitor::stop);
}

void SongMonitor::watch(const std::string& song) {
    if (std::exchange(m_song, song) == song)
        return;
    m_frame = steadyFrames();
    song.empty() ? m_timer.stop() : m_timer.start();
    stop();
}

void SongMonitor::playFrom(std::size_t step) {
    m_previewed = SongPosition{.step = step};
    // Count earlier rows as played, or the mixer would treat this step as the song's start.
    m_previewed->rowsBefore = static_cast<std::int64_t>(step * maxSongItems);
    m_frame = steadyFrames();
    m_timer.start();
    advance(true);
}

void SongMonitor::stop() {
    if (std::exchange(m_previewed, std::nullopt))
        m_playback.audio().setPreview({}, true);
    advance(true);
}

void SongMonitor::advance(bool rejoin) {
    const std::int64_t now = steadyFrames();
    const std::int64_t frames = now - std::exchange(m_frame, now);
    const Assets<Song>& songs = m_document.project().songs;
    const Game& game = m_playback.game();
    m_tune.reset();
    if (m_previewed && songs.contains(m_song)) {
        const SongCursor songCursor{.song = songs.at(m_song), .loops = true};
        m_previewed = songCursor.after(songCursor.settled(*m_previewed), frames);
        m_tune = {songCursor, *m_previewed};
        m_playback.audio().setPreview(m_tune, rejoin);
    } else if (!m_song.empty() && game.state().levelState.beat.song.name == m_song) {
        m_tune = soundscapeOf(game.cast(), game.state()).tune;
    }
    if (m_tune)
        m_tune->cues.clear();

    m_mixer.setPaused(!m_previewed && !m_playback.isPlaying());
    m_mixer.setSoundscape({m_tune, {}, 0, {}}, rejoin);
    m_mixed.resize(2 *
                   static_cast<std::size_t>(std::clamp<std::int64_t>(frames, 1, sampleRate / 5)));
    m_mixer.mix(m_mixed, sampleRate);
    const std::vector<float> peaks = m_mixer.takePeaks();
    m_levels.resize(std::max(m_levels.size(), peaks.size()));
    for (std::size_t i = 0; i < m_levels.size(); ++i)
        m_levels[i] = std::max(i < peaks.size() ? peaks[i] : 0, m_levels[i] * 0.75F);
    constexpr float unseen = 1e-4F;
    if (!m_previewed && !m_playback.isPlaying() &&
        std::all_of(m_levels.begin(), m_levels.end(), [](float level) { return level < unseen; }))
        m_timer.stop();
    emit moved();
}

} // namespace dabble
