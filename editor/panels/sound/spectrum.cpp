#include "editor/panels/sound/spectrum.h"

#include <complex>

namespace dabble {
namespace {

using Bins = std::vector<std::complex<double>>;

/// An in-place Cooley-Tukey FFT. The size of `bins` must be a power of two.
void fourierTransform(Bins& bins) {
    const std::size_t size = bins.size();
    for (std::size_t i = 1, reversed = 0; i < size; ++i) {
        std::size_t bit = size >> 1;
        for (; (reversed & bit) != 0; bit >>= 1)
            reversed ^= bit;
        reversed ^= bit;
        if (i < reversed)
            std::swap(bins[i], bins[reversed]);
    }
    for (std::size_t half = 1; half < size; half *= 2) {
        for (std::size_t k = 0; k < half; ++k) {
            const auto turn =
                std::polar(1.0, -pi * static_cast<double>(k) / static_cast<double>(half));
            for (std::size_t i = k; i < size; i += 2 * half) {
                const std::complex<double> odd = turn * bins[i + half];
                bins[i + half] = bins[i] - odd;
                bins[i] += odd;
            }
        }
    }
}

} // namespace

std::vector<double> spectrumOf(Clip& clip) {
    constexpr auto window = static_cast<std::int64_t>(spectrumWindow);
    constexpr std::int64_t mostWindows = 24;
    const std::int64_t windows =
        std::clamp<std::int64_t>(2 * clip.length() / window, 1, mostWindows);
    const std::int64_t room = std::max<std::int64_t>(0, clip.length() - window);
    const std::size_t channels = clip.channels();
    std::vector<double> power(spectrumWindow / 2);
    std::vector<float> samples(spectrumWindow * channels);
    Bins bins(spectrumWindow);
    for (std::int64_t w = 0; w < windows; ++w) {
        clip.read(room * w / std::max<std::int64_t>(1, windows - 1), samples);
        for (std::size_t i = 0; i < spectrumWindow; ++i) {
            const double hann = 0.5 - 0.5 * std::cos(tau * static_cast<double>(i) / spectrumWindow);
            bins[i] = hann * (samples[i * channels] + samples[(i + 1) * channels - 1]) / 2;
        }
        fourierTransform(bins);
        for (std::size_t i = 0; i < power.size(); ++i)
            power[i] += std::norm(bins[i] * (4.0 / spectrumWindow)) / static_cast<double>(windows);
    }
    for (double& level : power)
        level = 10 * std::log10(level + 1e-20);
    return power;
}

} // namespace dabble
