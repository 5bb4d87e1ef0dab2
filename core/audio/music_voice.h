#pragma once

#include "core/audio/song_player.h"

namespace dabble {

/// Plays one song for the mixer: resamples it to the device's rate, and fades it in and out.
class MusicVoice {
public:
    MusicVoice(const SongCursor& songCursor, const SongPosition& place, double volume,
               const MusicVoice* before);

    SongPlayer& player() { return m_player; }
    const SongPlayer& player() const { return m_player; }
    /// The gain ramps to `volume` during the next `addTo`.
    void setVolume(double volume) { m_volume = static_cast<float>(volume); }
    void addTo(std::span<float> stereo, int framesPerSecond);

private:
    SongPlayer m_player;
    float m_volume;
    float m_gain;
    std::vector<float> m_frames; ///< Stereo frames that are rendered but not yet consumed.
    double m_position = 0;       ///< The read position in `m_frames`, in frames.
};

} // namespace dabble
