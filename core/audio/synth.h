#pragma once

#include "core/model/sound.h"

#include <span>

namespace dabble {

/// Works a sound out as far as it is asked for, and keeps that. It makes mono samples as ZzFX 1.3.2
/// or ZzFXM 2.0.3 does, at master volume 1.
class Synth {
public:
    /// `pitch` multiplies the frequency alone.
    explicit Synth(const Sound& sound, double pitch = 1);
    ~Synth();
    Synth(const Synth&) = delete;
    Synth& operator=(const Synth&) = delete;

    std::size_t length() const { return m_length; }
    /// Fewer than `count` where it ends.
    std::span<const float> read(std::size_t first, std::size_t count);

private:
    class Generator;

    std::unique_ptr<Generator> m_generator;
    std::size_t m_length;
    std::vector<float> m_samples;
};

/// All of it, at the sound's own pitch.
std::vector<float> synthesise(const Sound& sound);

/// What a liquid plays when it names no sound.
const Sound& builtInSplash();

} // namespace dabble
