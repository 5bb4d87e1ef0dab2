#pragma once

#include "core/model/assets/sound.h"

#include <span>

namespace dabble {

/// Synthesises a sound on demand and caches the samples. They are mono, and match ZzFX 1.3.2 or
/// ZzFXM 2.0.3 at master volume 1.
class Synth {
public:
    /// `pitch` multiplies the frequency alone.
    explicit Synth(const Sound& sound, double pitch = 1);
    ~Synth();
    Synth(const Synth&) = delete;
    Synth& operator=(const Synth&) = delete;

    std::size_t length() const { return m_length; }
    /// Returns `count` samples from `first` on, or fewer at the end of the sound.
    std::span<const float> read(std::size_t first, std::size_t count);

private:
    class Generator;

    std::unique_ptr<Generator> m_generator;
    std::size_t m_length;
    std::vector<float> m_samples;
};

/// Synthesises the whole sound at its own pitch.
std::vector<float> synthesise(const Sound& sound);

/// The splash that a liquid plays when it names no sound.
const Sound& builtInSplash();
/// The loop that a flowing liquid plays when it names no sound.
const Sound& builtInRush();

} // namespace dabble
