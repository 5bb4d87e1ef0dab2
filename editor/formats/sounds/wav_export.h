#pragma once

#include <span>
#include <string>

namespace dabble {

/// A WAV file of 32-bit floats at the synthesiser's rate. Channels are interleaved.
std::string writeWav(std::span<const float> samples, int channels = 1);

} // namespace dabble
