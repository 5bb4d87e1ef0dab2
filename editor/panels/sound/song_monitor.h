#pragma once

#include "core/audio/mixer.h"
#include "editor/document/document.h"
#include "editor/jobs/clock.h"

namespace dabble {

class Playback;

/// Follows one song as the game plays it, or plays it by itself, and measures its channels. It
/// mixes its own copy for that, so the meters move with no sound device too.
class SongMonitor : public QObject {
    Q_OBJECT

public:
    SongMonitor(Document& document, Playback& playback);

    /// With no name it rests.
    void watch(const std::string& song);
    /// In place of the game's music.
    void playFrom(std::size_t step);
    void stop();
    bool isPreviewing() const { return m_previewed.has_value(); }

    /// None while it is not being played.
    const std::optional<Soundscape::Tune>& tune() const { return m_tune; }
    /// The peak of each channel lately.
    const std::vector<float>& levels() const { return m_levels; }

signals:
    void moved();

private:
    void advance(bool rejoin);

    Document& m_document;
    Playback& m_playback;
    std::string m_song;
    std::optional<SongPlace> m_previewed;
    std::optional<Soundscape::Tune> m_tune;
    std::int64_t m_frame = 0; ///< The steady clock's reading at the last look.
    Mixer m_mixer;
    std::vector<float> m_mixed;
    std::vector<float> m_levels;
    Timer m_timer;
};

} // namespace dabble
