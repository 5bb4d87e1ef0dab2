#pragma once

#include "core/audio/song_player.h"

namespace dabble {

/// A song on its way to a device: at that device's rate, and faded in and out.
class Deck {
public:
    Deck(const Performance& performance, const SongPlace& place, double volume, const Deck* before);

    SongPlayer& player() { return m_player; }
    const SongPlayer& player() const { return m_player; }
    /// It glides there.
    void setVolume(double volume) { m_volume = static_cast<float>(volume); }
    void addTo(std::span<float> stereo, int framesPerSecond);

private:
    SongPlayer m_player;
    float m_volume;
    float m_gain;
    std::vector<float> m_frames; ///< Rendered, and not yet left behind.
    double m_position = 0;       ///< Among those.
};

} // namespace dabble
