#include "core/effects/water/surface_marks.h"

namespace dabble {
namespace {

constexpr std::size_t mostWaves = 96;
constexpr std::size_t mostPuffs = 1200;
constexpr double waveSpeed = 3;
constexpr double packetLength = 1.1; ///< From its middle to its end.
constexpr double faintestWave = 0.04;

/// How much of a wave's height is left. Damping takes from its energy in each tick.
double fadingOf(const SurfaceMarks::Wave& wave, std::int64_t tick, double damping) {
    return portable::exp(static_cast<double>(tick - wave.bornAt) * (damping - 1) * 0.8);
}

} // namespace

void SurfaceMarks::addWave(Vec2 place, double height, std::int64_t tick) {
    if (std::abs(height) < faintestWave)
        return;
    if (m_waves.size() == mostWaves)
        m_waves.erase(m_waves.begin());
    m_waves.push_back({place, height, tick});
}

void SurfaceMarks::addLanding(const Landing& landing, double foam, std::int64_t tick,
                              RandomKey key) {
    const auto draw = [&key](double least, double most) {
        key = key.with(1);
        return Range(least, most).at(key.fraction());
    };
    const auto add = [&](Puff::Kind kind, double count, Range across, Range up, Range size,
                         Range seconds) {
        for (count = std::min(count, 6.0) - draw(0, 1); count > 0 && m_puffs.size() < mostPuffs;
             --count) {
            // Each draw has a statement of its own, since the order of arguments is not fixed.
            Puff puff{kind, landing.place, {}, 0, landing.steam, tick};
            puff.velocity.x = draw(across.min, across.max);
            puff.velocity.y = draw(up.min, up.max);
            puff.place.x += puff.velocity.x * 0.06;
            puff.size = draw(size.min, size.max);
            puff.ticks = static_cast<int>(draw(seconds.min, seconds.max) * ticksPerSecond);
            m_puffs.push_back(puff);
        }
    };
    const double rate = landing.area * ticksPerSecond;
    if (landing.steam.a > 0) {
        add(Puff::Kind::Steam, rate * 0.45, {-0.4, 0.4}, {1, 2.2}, {0.3, 0.6}, {0.7, 1.4});
        return;
    }
    const double force = std::clamp((landing.speed - 2) / 12, 0.0, 1.0);
    const double amount = std::sqrt(rate) * force * foam;
    add(Puff::Kind::Foam, amount * 0.9, {-1.6, 1.6}, {},
        {0.1, 0.16 + 0.25 * force * std::min(1.0, rate / 2)}, {0.3, 0.9});
    add(Puff::Kind::Spray, amount * 0.7, {-2.6, 2.6}, {2, 3 + 4 * force}, {0.05, 0.11},
        {0.25, 0.5});
    if (draw(0, 1) < 0.07 * std::min(rate, 1.0))
        addWave(landing.place, force * std::min(0.3, 0.1 + 0.06 * rate), tick);
}

void SurfaceMarks::age(std::int64_t tick, double damping) {
    std::erase_if(m_waves, [&](const Wave& wave) {
        return std::abs(wave.height) * fadingOf(wave, tick, damping) < faintestWave ||
               tick - wave.bornAt > 10 * std::int64_t{ticksPerSecond};
    });
    std::erase_if(m_puffs, [=](const Puff& puff) { return puff.shareAt(tick) >= 1; });
}

double SurfaceMarks::heightAt(Vec2 place, std::int64_t tick, double damping) const {
    double height = 0;
    for (const Wave& wave : m_waves) {
        const double along =
            (std::abs(place.x - wave.place.x) -
             static_cast<double>(tick - wave.bornAt) * secondsPerTick * waveSpeed) /
            packetLength;
        if (std::abs(along) >= 1 || std::abs(place.y - wave.place.y) > 1)
            continue;
        // A trough between two crests, which together add no volume.
        const double square = along * along;
        height -= wave.height * fadingOf(wave, tick, damping) * (1 - square) * (1 - square) *
                  (1 - 7 * square);
    }
    return std::clamp(height, -1.0, 1.0);
}

} // namespace dabble
