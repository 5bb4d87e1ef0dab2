#pragma once

#include "core/audio/mixer.h"
#include "editor/document/document.h"
#include "editor/jobs/clock.h"

namespace dabble {

class Playback;

/// Follows one song as the game plays it, or previews the song, and measures its channel levels.
/// The monitor mixes its own copy of the song, so the meters move even with no sound device.
class SongMonitor : public QObject {
    Q_OBJECT

public:
    SongMonitor(Document& document, Playback& playback);

    /// Follows the song with this name. An empty name leaves the monitor idle.
    void watch(const std::string& song);
    /// Previews the song from `step`, in place of the game's music.
    void playFrom(std::size_t step);
    void stop();
    bool isPreviewing() const { return m_previewed.has_value(); }

    /// None while the song is not playing.
    const std::optional<Soundscape::Tune>& tune() const { return m_tune; }
    /// The recent peak amplitude of each channel.
    const std::vector<float>& levels() const { return m_levels; }

signals:
    void moved();

private:
    void advance(bool rejoin);

    Document& m_document;
    Playback& m_playback;
    std::string m_song;
    std::optional<SongPosition> m_previewed;
    std::optional<Soundscape::Tune> m_tune;
    std::int64_t m_frame = 0; ///< The clock at the last update, in audio frames.
    Mixer m_mixer;
    std::vector<float> m_mixed;
    std::vector<float> m_levels;
    Timer m_timer;
};

} // namespace dabble
