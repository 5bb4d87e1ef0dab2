#pragma once

#include "core/audio/clip.h"

namespace dabble {

inline constexpr std::size_t spectrumWindow = 2048;

/// The amplitude in decibels at each multiple of `sampleRate / spectrumWindow`, averaged over the
/// clip. A steady sine of amplitude 1 reads 0 dB.
std::vector<double> spectrumOf(Clip& clip);

} // namespace dabble
