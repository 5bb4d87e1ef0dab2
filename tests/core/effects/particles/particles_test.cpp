#include "core/effects/particles/poisson.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace dabble::test {

class ParticlesTest : public QObject {
    Q_OBJECT

    static ParticlePool after(int ticks, const Emitter& emitter, const EmitterPose& place = {}) {
        ParticlePool pool("e", 0);
        for (int tick = 1; tick <= ticks; ++tick)
            pool.step(emitter, place, tick);
        return pool;
    }

private slots:
    void birthsPerTickArePoisson() {
        constexpr int ticks = 60'000;
        constexpr double mean = 1.5;
        ParticlePool pool("e", 0);
        std::array<int, 7> seen{};
        for (int tick = 1; tick <= ticks; ++tick) {
            const std::uint64_t before = pool.spawned();
            pool.step({.spawnRate = mean * 60}, {}, tick);
            ++seen[std::min<std::size_t>(pool.spawned() - before, 6)];
        }
        double chiSquare = 0;
        double rest = 1;
        for (int k = 0; k < 7; ++k) {
            const double chance =
                k == 6 ? rest : std::exp(-mean) * std::pow(mean, k) / std::tgamma(k + 1);
            rest -= chance;
            chiSquare += std::pow(seen[k] - ticks * chance, 2) / (ticks * chance);
        }
        // The 99.9th percentile at six degrees of freedom.
        QVERIFY2(chiSquare < 22.46, qPrintable(QString::number(chiSquare)));
    }

    void aLargeMeanIsAlsoItsVariance() {
        constexpr int draws = 4000;
        constexpr double mean = 2000;
        double sum = 0;
        double squares = 0;
        for (int i = 0; i < draws; ++i) {
            const double deviation = double(poisson(mean, RandomKey().with(i))) - mean;
            sum += deviation;
            squares += deviation * deviation;
        }
        COMPARE_NEAR(sum / draws, 0, 4 * std::sqrt(mean / draws));
        COMPARE_NEAR(squares / draws, mean, 4 * mean * std::sqrt(2.0 / draws));
    }

    void theLivingAreRateTimesLifetime() {
        const Emitter emitter{.spawnRate = 20'000, .duration = {1, 2}};
        // At 1.5 s all of the last second live, and three quarters of the half second before.
        for (const auto& [ticks, share] : {std::pair(30, 0.5), {90, 1.375}, {300, 1.5}}) {
            const double expected = 20'000 * share;
            COMPARE_NEAR(expectedAlive(emitter, ticks / 60.0), expected, 1e-6);
            COMPARE_NEAR(double(after(ticks, emitter).alive()), expected, 4 * std::sqrt(expected));
        }
        QCOMPARE(after(60, {.enabled = false}).spawned(), 0U);
    }

    void theCapTakesTheOldest() {
        const ParticlePool pool = after(14, {.spawnRate = 1e7});
        QCOMPARE(pool.alive(), std::size_t{maxParticles});
        QVERIFY(pool.isCapped());
        const auto& life = pool.arrays().life;
        const auto oldest =
            std::find_if(life.begin(), life.end(), [](int left) { return left > 0; });
        QCOMPARE(pool.arrays().serial[oldest - life.begin()], pool.spawned() - maxParticles);
    }

    void eachRelativeSwitchDoesItsPart() {
        const EmitterPose place{{10, 20}, {100, 0}, pi / 2};
        Emitter emitter{
            .spawnRate = 0, .burst = 1, .position = {Range(1), {}}, .velocity = {Range(3), {}}};
        const auto firstBorn = [&] {
            const ParticlePool pool = after(1, emitter, place);
            const ParticleArrays& a = pool.arrays();
            ParticleLooks looks{};
            pool.findLooks(emitter, 0, looks);
            const auto whole = [](float number) { return int(std::lround(number)); };
            return QList{whole(a.x[0]), whole(a.y[0]), whole(a.vx[0]), whole(a.vy[0]),
                         whole(looks.rotation[0] * 100)};
        };
        QCOMPARE(firstBorn(), (QList{10, 21, 0, 3, 157}));
        emitter.relative.velocityRotation = false;
        emitter.relative.positionRotation = false;
        QCOMPARE(firstBorn(), (QList{11, 20, 3, 0, 157}));
        emitter.relative.position = false;
        emitter.relative.rotation = false;
        emitter.relative.velocity = true;
        QCOMPARE(firstBorn(), (QList{1, 0, 103, 0, 0}));
    }

    void movesAndFadesWithAge() {
        const Emitter emitter{.spawnRate = 120,
                              .opacity = Range(0.8),
                              .velocity = {Range(3), {}},
                              .fadeTime = Range(0.5)};
        const ParticlePool pool = after(100, emitter);
        ParticleLooks looks{};
        const std::size_t count = pool.findLooks(emitter, 0, looks);
        QVERIFY(count > 90);
        for (std::size_t i = 0; i < count; ++i) {
            const double left = std::max(pool.arrays().life[i], 0) / 60.0;
            COMPARE_NEAR(looks.opacity[i], 0.8 * std::min(1.0, left / 0.5), 1e-6);
            if (left > 0) // It was born at some moment of its first tick.
                COMPARE_NEAR(pool.arrays().x[i], 3 * (1 - left + 0.5 / 60), 3 * 0.5 / 60 + 1e-4);
        }
    }

    void traitsAreEvenAndIndependent() {
        const ParticlePool pool = after(1, {.spawnRate = 2.4e6, .position = {{0, 4}, {0, 4}}});
        std::array<int, 16> cells{};
        for (std::size_t i = 0; i < pool.size(); ++i)
            ++cells.at(int(pool.arrays().x[i]) * 4 + int(pool.arrays().y[i]));
        const double share = double(pool.size()) / 16;
        for (const int count : cells)
            COMPARE_NEAR(count, share, 4 * std::sqrt(share));
    }

    void anotherEmitterChangesNeitherThisOneNorTheSim() {
        const Project project = projectWith(R"({"id": "a", "mass": {}},
            {"id": "b", "emitters": [{"position": {"x": [0, 9]}}]})");
        Game alone(project);
        Game joined(withValue(project, "a", "emitters", R"([{"spawn_rate": 500}])"));
        run(alone, 200);
        run(joined, 200);
        QCOMPARE(joined.effects().sources().at("b").pools[0].arrays().x,
                 alone.effects().sources().at("b").pools[0].arrays().x);
        QCOMPARE(joined.state().hash(), alone.state().hash());
    }
};

DABBLE_SUITE(ParticlesTest);

} // namespace dabble::test

#include "particles_test.moc"
