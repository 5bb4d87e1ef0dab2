#pragma once

#include "core/model/assets/asset_sources.h"

namespace dabble {

inline constexpr int sampleRate = 44'100;
inline constexpr int framesPerTick = sampleRate / ticksPerSecond;
inline constexpr int longestRecording = 600; ///< In seconds.
/// How many of a sound's properties, from the first, are ZzFX's positional parameters.
inline constexpr std::size_t zzfxParameters = 21;

enum class Dialect : std::uint8_t { Zzfx, Zzfxm };

constexpr auto choicesOf(Dialect /*tag*/) {
    return std::array{"zzfx", "zzfxm"};
}

/// Imported audio, at `sampleRate`. Times count from the start of the untrimmed samples.
struct Recording {
    DABBLE_RECORD(Recording);
    DABBLE_PROPERTY(double, start, 0, "What comes before this is trimmed off.",
                    .unit = Unit::Seconds, .min = 0, .max = longestRecording, .step = 0.002);
    DABBLE_PROPERTY(double, end, 0, "What comes after this is trimmed off. 0 keeps all.",
                    .unit = Unit::Seconds, .min = 0, .max = longestRecording, .step = 0.002);
    DABBLE_PROPERTY(double, loopStart, 0, "Where a Music component goes back to.",
                    .unit = Unit::Seconds, .min = 0, .max = longestRecording, .step = 0.002);
    DABBLE_PROPERTY(double, loopEnd, 0, "Where a Music component goes back from. 0 is the end.",
                    .unit = Unit::Seconds, .min = 0, .max = longestRecording, .step = 0.002);
    DABBLE_PROPERTY(int, channels, 1, "1 is mono and 2 is stereo.", .min = 1, .max = 2,
                    .hidden = true);
    DABBLE_PROPERTY(double, peak, 1, "The level that a sample of 32767 stands for.", .min = 0,
                    .hidden = true);

    /// Interleaved, left first.
    Shared<std::vector<std::int16_t>> samples{};

    /// The trim and loop points in frames, with `start` <= `loopStart` <= `loopEnd` <= `end` <=
    /// `frames()`.
    struct Marks {
        std::int64_t start, loopStart, loopEnd, end;
    };

    std::int64_t frames() const { return static_cast<std::int64_t>(samples->size()) / channels; }
    Marks marks() const;
};

/// A sound effect or an instrument: the parameters of ZzFX 1.3.2, in its order, or a recording.
struct Sound {
    DABBLE_RECORD(Sound);
    DABBLE_PROPERTY(double, volume, 1, "Linear gain.", .min = 0, .max = 100);
    DABBLE_PROPERTY(double, randomness, 0.05, "How far the pitch varies each time it plays.",
                    .min = 0, .max = 1, .step = 0.005);
    DABBLE_PROPERTY(double, frequency, 220, "The pitch at the start.", .unit = Unit::Hertz,
                    .step = 1);
    DABBLE_PROPERTY(double, attack, 0, "The rise to full volume.", .unit = Unit::Seconds, .min = 0,
                    .max = 10, .step = 0.002);
    DABBLE_PROPERTY(double, sustain, 0, "The time at the sustain volume.", .unit = Unit::Seconds,
                    .min = 0, .max = 10, .step = 0.002);
    DABBLE_PROPERTY(double, release, 0.1, "The fall to silence.", .unit = Unit::Seconds, .min = 0,
                    .max = 10, .step = 0.002);
    DABBLE_PROPERTY(int, shape, 0, "0 sine, 1 triangle, 2 saw, 3 tangent, 4 noise, 5 pulse.",
                    .min = 0, .max = 5, .step = 0.05);
    DABBLE_PROPERTY(double, shapeCurve, 1,
                    "0 squares the wave and higher sharpens it. A pulse's duty is half of this.",
                    .min = 0, .max = 100);
    DABBLE_PROPERTY(double, slide, 0, "1 raises the pitch by 500 Hz a second.", .step = 0.1);
    DABBLE_PROPERTY(double, deltaSlide, 0, "The change of slide in a second.", .step = 0.1);
    DABBLE_PROPERTY(double, pitchJump, 0, "Added to the pitch once.", .unit = Unit::Hertz,
                    .step = 1);
    DABBLE_PROPERTY(double, pitchJumpTime, 0, "When the pitch jumps.", .unit = Unit::Seconds,
                    .min = 0, .max = 10, .step = 0.002);
    DABBLE_PROPERTY(double, repeatTime, 0, "The period of the pitch's restart and of tremolo.",
                    .unit = Unit::Seconds, .min = 0, .max = 10, .step = 0.002);
    DABBLE_PROPERTY(double, noise, 0, "Roughens the pitch.");
    DABBLE_PROPERTY(double, modulation, 0, "The rate at which the pitch swings.",
                    .unit = Unit::Hertz, .step = 0.2);
    DABBLE_PROPERTY(double, bitCrush, 0, "Holds each sample for a hundred times this many.",
                    .min = -100, .max = 100, .step = 0.005);
    DABBLE_PROPERTY(double, delay, 0, "The time until its echo.", .unit = Unit::Seconds, .min = 0,
                    .max = 10, .step = 0.002);
    DABBLE_PROPERTY(double, sustainVolume, 1, "The level after the decay.", .min = 0, .max = 100);
    DABBLE_PROPERTY(double, decay, 0, "The fall from full volume to the sustain volume.",
                    .unit = Unit::Seconds, .min = 0, .max = 10, .step = 0.002);
    DABBLE_PROPERTY(double, tremolo, 0, "How far the volume swings. It needs a repeat time.",
                    .min = 0, .max = 1);
    // The filter is unstable once its corner passes half the sample rate.
    DABBLE_PROPERTY(double, filter, 0,
                    "High-pass above 0 and low-pass below, with the corner at twice this.",
                    .unit = Unit::Hertz, .min = -11'000, .max = 11'000, .step = 5);
    DABBLE_PROPERTY(Dialect, dialect, Dialect::Zzfx,
                    "The synthesiser that it was made for. ZzFXM's has no pulse and no filter, and "
                    "its noise and modulation differ.");
    DABBLE_PROPERTY(bool, positional, true,
                    "It is panned, fades with distance and is muffled under water. Switch it off "
                    "for the interface.");
    DABBLE_PROPERTY(std::optional<Recording>, recording, {},
                    "Plays in place of the synthesiser, at the volume and with the randomness.",
                    .hidden = true);
    DABBLE_PROPERTY(std::optional<SoundSource>, source, {}, "Where it was imported from.",
                    .hidden = true, .editorOnly = true);
};

} // namespace dabble
