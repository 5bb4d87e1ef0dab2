#include "tests/support/audio_helpers.h"

#include "editor/formats/sounds/zzfx_import.h"

#include <cstring>

namespace dabble::test {

Song songOf(const std::string& text) {
    return readZzfx(text).songs.at(0).asset;
}

Song clickTrack() {
    return songOf("[[[1,0,1000,,,.02]],[[[0,0,12,,,,12,,,,12,,,,12,,,0]]],[0],150]");
}

Sound sineAt(double frequency, double seconds) {
    return {.randomness = 0, .frequency = frequency, .sustain = seconds, .release = 0};
}

std::vector<float> mixed(Mixer& mixer, std::size_t frames) {
    std::vector<float> stereo(2 * frames);
    mixer.mix(stereo, sampleRate);
    return stereo;
}

std::vector<float> listenTo(Game& game, int ticks) {
    std::vector<float> heard;
    for (int i = 0; i < ticks; ++i) {
        const std::vector<float> more = mixed(game.mixer(), framesPerTick);
        heard.insert(heard.end(), more.begin(), more.end());
        game.step();
    }
    return heard;
}

double peakOn(std::span<const float> stereo, std::size_t side) {
    double peak = 0;
    for (std::size_t i = side; i < stereo.size(); i += 2)
        peak = std::max<double>(peak, std::abs(stereo[i]));
    return peak;
}

double largestGap(std::span<const float> a, std::span<const float> b, double scaleOfB) {
    double gap = a.size() == b.size() ? 0 : INFINITY;
    for (std::size_t i = 0; i < std::min(a.size(), b.size()); ++i)
        gap = std::isfinite(a[i]) ? std::max(gap, std::abs(a[i] - b[i] * scaleOfB)) : INFINITY;
    return gap;
}

std::vector<float> samplesOfWav(const std::string& bytes) {
    constexpr std::size_t header = 58;
    std::vector<float> samples((bytes.size() - header) / sizeof(float));
    std::memcpy(samples.data(), bytes.data() + header, samples.size() * sizeof(float));
    return samples;
}

} // namespace dabble::test
