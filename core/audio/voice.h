#pragma once

#include "core/audio/clip.h"
#include "core/audio/soundscape.h"

namespace dabble {

/// One playing of a clip.
class Voice {
public:
    /// Starts at the clip's frame `first`.
    Voice(std::shared_ptr<Clip> clip, const SoundRequest& shot, std::int64_t repeats,
          std::int64_t first = 0);

    const SoundRequest& shot() const { return m_shot; }
    double position() const { return static_cast<double>(m_frame) + m_fraction; }
    bool isOver() const { return m_frame >= m_length || (m_released && m_gains == Gains{}); }
    bool isReleased() const { return m_released; }

    /// Ramps the voice to the gain and pan of `shot`.
    void setGainAndPan(const SoundRequest& shot);
    /// Fades the voice out quickly.
    void release();
    /// Adds the voice's next frames to `stereo`.
    void addTo(std::span<float> stereo, int framesPerSecond, std::vector<float>& scratch);

private:
    using Gains = std::array<float, 2>;

    Gains wantedGains() const;

    std::shared_ptr<Clip> m_clip;
    SoundRequest m_shot;
    std::int64_t m_repeats;
    std::int64_t m_length;
    std::int64_t m_frame;
    double m_fraction = 0;
    Gains m_gains{};
    bool m_released = false;
};

} // namespace dabble
