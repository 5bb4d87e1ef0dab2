// The order of each product matters: saw and pulse waves have jumps, so a last bit of phase can
// flip a sample away from what ZzFX plays.

#include "core/audio/synth.h"

#include <hwy/cache_control.h>

namespace dabble {
// This namespace is not anonymous, because `Synth::Generator` has members of its types.
namespace synthesis {

constexpr double rate = sampleRate;

double waveAt(const Sound& sound, double phase) {
    const bool inSong = sound.dialect == Dialect::Zzfxm;
    double wave = 0;
    switch (inSong ? std::min(sound.shape, 4) : sound.shape) {
    case 0:
        wave = std::sin(phase);
        break;
    case 1:
        wave = 1 - 4 * std::abs(std::round(phase / tau) - phase / tau);
        break;
    case 2:
        wave = 1 - std::fmod(std::fmod(2 * phase / tau, 2) + 2, 2);
        break;
    case 3:
        wave = std::clamp(std::tan(phase), -1.0, 1.0);
        break;
    case 4:
        wave = std::sin(std::pow(inSong ? std::fmod(phase, tau) : phase, 3));
        break;
    default:
        return std::fmod(phase / tau, 1) < sound.shapeCurve / 2 ? 1 : -1;
    }
    if (sound.shapeCurve == 1)
        return wave;
    const bool positive = inSong ? wave > 0 : wave >= 0;
    return (positive ? 1 : -1) * std::pow(std::abs(wave), sound.shapeCurve);
}

double attackOf(const Sound& sound) {
    if (sound.dialect == Dialect::Zzfxm)
        return 99 + rate * sound.attack;
    return sound.attack == 0 ? 9 : sound.attack * rate;
}

/// A volume envelope, with times in samples.
struct Envelope {
    double attack, decay, sustain, release, echo, level, end;

    explicit Envelope(const Sound& sound)
        : attack(attackOf(sound)), decay(sound.decay * rate), sustain(sound.sustain * rate),
          release(sound.release * rate), echo(sound.delay * rate), level(sound.sustainVolume),
          end(std::trunc(attack + decay + sustain + release + echo)) {}

    double at(double n) const {
        if (n < attack)
            return n / attack;
        if (n < attack + decay)
            return 1 - (n - attack) / decay * (1 - level);
        if (n < attack + decay + sustain)
            return level;
        return n < end - echo ? (end - n - echo) / release * level : 0;
    }
};

/// A second-order section with Q = 2.
class Biquad {
public:
    explicit Biquad(double filter)
        : m_sign(filter < 0 ? -1 : 1), m_cos(std::cos(tau * std::abs(filter) * 2 / rate)),
          m_alpha(std::sin(tau * std::abs(filter) * 2 / rate) / 4) {}

    double next(double in) {
        const double out = ((1 + m_sign * m_cos) / 2 * (in + m_in[1]) - (m_sign + m_cos) * m_in[0] +
                            2 * m_cos * m_out[0] - (1 - m_alpha) * m_out[1]) /
                           (1 + m_alpha);
        m_in = {in, m_in[0]};
        m_out = {out, m_out[0]};
        return out;
    }

private:
    double m_sign, m_cos, m_alpha;
    std::array<double, 2> m_in{};
    std::array<double, 2> m_out{};
};

/// The phase, with its slides, jump and repeats.
class Oscillator {
public:
    Oscillator(const Sound& sound, double pitch)
        : m_sound(sound), m_firstStep(sound.frequency * (pitch * tau / rate)),
          m_firstSlide(sound.slide * (sound.dialect == Dialect::Zzfxm ? 500 * tau / (rate * rate)
                                                                      : 500 * tau / rate / rate)),
          m_step(m_firstStep), m_slide(m_firstSlide) {}

    double phase() const { return m_phase; }

    void advance(double n, bool repeats) {
        m_slide += m_sound.deltaSlide * (500 * tau / (rate * rate * rate));
        m_step += m_slide;
        if (m_sound.dialect == Dialect::Zzfxm)
            turnAsInSong(n);
        else
            turn(n);

        if (m_jumpTimer != 0)
            ++m_jumpTimer;
        if (m_jumpTimer > m_sound.pitchJumpTime * rate) {
            m_step += m_sound.pitchJump * (tau / rate);
            m_firstStep += m_sound.pitchJump * (tau / rate);
            m_jumpTimer = 0;
        }
        if (repeats) {
            m_step = m_firstStep;
            m_slide = m_firstSlide;
            m_jumpTimer = std::max(m_jumpTimer, 1);
        }
    }

private:
    void turn(double n) {
        const double modulation = m_sound.modulation * (tau / rate);
        const double step = modulation == 0 ? m_step : m_step * std::cos(modulation * n);
        const double jitter = m_sound.noise == 0 ? 0 : std::sin(std::pow(n, 5));
        m_phase += step + step * m_sound.noise * jitter;
    }

    /// Advances the phase as ZzFXM does: modulation follows the phase and not the clock.
    void turnAsInSong(double n) {
        const double modulation = m_sound.modulation * (tau / rate);
        const double lag = modulation > 0 ? tau / 4 : -tau / 4;
        const double step =
            modulation == 0 ? m_step : m_step * std::sin(m_modulated * modulation - lag);
        const double sine = m_sound.noise == 0 ? 0 : std::sin(n);
        const auto roughened = [&](double seed) {
            return m_sound.noise == 0
                       ? step
                       : step - step * m_sound.noise * (1 - std::fmod(1e9 * (seed + 1), 2));
        };
        m_phase += roughened(sine);
        if (modulation != 0)
            m_modulated += roughened(sine * sine);
    }

    const Sound& m_sound;
    double m_firstStep, m_firstSlide, m_step, m_slide;
    double m_phase = 0;
    double m_modulated = 0;
    int m_jumpTimer = 1; ///< 0 once the pitch jump has happened.
};

} // namespace synthesis

using namespace synthesis;

class Synth::Generator {
public:
    Generator(Sound sound, double pitch)
        : m_sound(std::move(sound)), m_envelope(m_sound), m_oscillator(m_sound, pitch),
          m_filter(m_sound.filter), m_repeat(static_cast<std::size_t>(m_sound.repeatTime * rate)),
          m_hold(static_cast<std::size_t>(std::abs(m_sound.bitCrush * 100))) {}

    std::size_t length() const { return static_cast<std::size_t>(m_envelope.end); }

    /// Returns sample `i`. Calls must count `i` up from 0.
    float next(std::size_t i) {
        const auto n = static_cast<double>(i);
        if (m_hold == 0 || (i + 1) % m_hold == 0)
            m_held = valueAt(n);
        if (m_envelope.echo != 0)
            m_past.push_back(m_held);
        m_oscillator.advance(n, m_repeat != 0 && (i + 1) % m_repeat == 0);
        // An instrument with no frequency gives NaN, which is heard as silence.
        return std::isnan(m_held) ? 0 : static_cast<float>(m_held * m_sound.volume);
    }

private:
    double valueAt(double n) {
        const bool trembles = m_repeat != 0 && m_sound.tremolo != 0;
        const double tremolo =
            trembles ? 1 - m_sound.tremolo +
                           m_sound.tremolo * std::sin(tau * n / static_cast<double>(m_repeat))
                     : 1;
        double value = tremolo * waveAt(m_sound, m_oscillator.phase()) * m_envelope.at(n);
        if (const double echo = m_envelope.echo; echo != 0) {
            const double fade = std::min(1.0, (m_envelope.end - n) / echo);
            const std::size_t then = n < echo ? m_past.size() : static_cast<std::size_t>(n - echo);
            value = value / 2 + fade * (then < m_past.size() ? m_past[then] : 0) / 2;
        }
        return m_sound.filter != 0 && m_sound.dialect == Dialect::Zzfx ? m_filter.next(value)
                                                                       : value;
    }

    Sound m_sound;
    Envelope m_envelope;
    Oscillator m_oscillator;
    Biquad m_filter;
    std::size_t m_repeat;
    std::size_t m_hold;
    double m_held = 0;
    std::vector<double> m_past; ///< Earlier samples, kept only if the sound has an echo.
};

Synth::Synth(const Sound& sound, double pitch)
    : m_generator(std::make_unique<Generator>(sound, pitch)), m_length(m_generator->length()) {}

Synth::~Synth() = default;

std::span<const float> Synth::read(std::size_t first, std::size_t count) {
    if (first >= m_length)
        return {};
    const std::size_t end = std::min(first + count, m_length);
    m_samples.reserve(m_length);
    while (m_samples.size() < end)
        m_samples.push_back(m_generator->next(m_samples.size()));
    if (m_samples.size() == m_length)
        m_generator.reset();
    // Prefetch, since a mixer interleaves more sounds than the hardware prefetcher can track.
    constexpr std::size_t samplesInCacheLine = 16;
    constexpr std::size_t furthest = 256;
    for (std::size_t i = end; i < std::min(end + std::min(count, furthest), m_samples.size());
         i += samplesInCacheLine)
        hwy::Prefetch(&m_samples[i]);
    return {m_samples.data() + first, end - first};
}

std::vector<float> synthesise(const Sound& sound) {
    Synth synth(sound);
    const std::span<const float> samples = synth.read(0, synth.length());
    return {samples.begin(), samples.end()};
}

const Sound& builtInSplash() {
    static const Sound splash{.volume = 1.6,
                              .randomness = 0.15,
                              .frequency = 310,
                              .attack = 0.012,
                              .sustain = 0.03,
                              .release = 0.34,
                              .shape = 4,

                              .sustainVolume = 0.45,
                              .decay = 0.07,
                              .filter = -1100};
    return splash;
}

const Sound& builtInRush() {
    // It has no envelope, so that its end meets its start.
    static const Sound rush{.volume = 0.9,
                            .randomness = 0,
                            .frequency = 523,
                            .sustain = 2.3,
                            .release = 0,
                            .shape = 4,
                            .filter = -900};
    return rush;
}

} // namespace dabble
