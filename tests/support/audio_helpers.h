#pragma once

#include "tests/support/scenarios.h"

namespace dabble::test {

/// The one song in that ZzFXM text.
Song songOf(const std::string& text);

/// A click on each of four beats. At its 150 beats a minute, a row is 4410 frames, or 6 ticks.
Song clickTrack();

/// A steady sine, with no attack to speak of.
Sound sineAt(double frequency, double seconds = 2);

/// The next frames at the synthesiser's rate, as stereo.
std::vector<float> mixed(Mixer& mixer, std::size_t frames);
/// Mixes one tick of sound and steps the game, `ticks` times. Returns the stereo samples.
std::vector<float> listenTo(Game& game, int ticks);

/// The peak level of one channel. `side` is 0 for the left.
double peakOn(std::span<const float> stereo, std::size_t side);
/// The largest difference between the samples of `a` and `b`. Infinite if their lengths differ.
double largestGap(std::span<const float> a, std::span<const float> b, double scaleOfB = 1);

/// The samples of a WAV file of floats with a `fact` chunk.
std::vector<float> samplesOfWav(const std::string& bytes);

} // namespace dabble::test
