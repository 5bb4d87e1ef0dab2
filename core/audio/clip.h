#pragma once

#include "core/audio/synth.h"

namespace dabble {

/// The frames of a synthesised or recorded sound, with its trim and volume applied and its loop
/// unrolled.
class Clip {
public:
    static constexpr std::int64_t endless = std::int64_t{1} << 30;

    explicit Clip(Shared<Sound> sound);

    const Shared<Sound>& sound() const { return m_sound; }
    std::size_t channels() const { return m_channels; }
    /// The length in frames when the loop is played `repeats` extra times.
    std::int64_t length(std::int64_t repeats = 0) const;
    /// Fills `samples` from the frame `first` on, and with silence after the end.
    void read(std::int64_t first, std::span<float> samples, std::int64_t repeats = 0);

private:
    void readSource(std::int64_t first, std::span<float> samples);

    Shared<Sound> m_sound;
    std::unique_ptr<Synth> m_synth;
    Recording::Marks m_marks{};
    std::size_t m_channels = 1;
};

/// Interleaved samples at `sampleRate`.
struct Audio {
    std::vector<float> samples;
    int channels = 1;
};

/// Renders the sound once through, with no random pitch.
Audio renderSound(const Shared<Sound>& sound);

} // namespace dabble
