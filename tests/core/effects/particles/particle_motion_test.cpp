#include "tests/support/effect_levels.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace dabble::test {

class ParticleMotionTest : public QObject {
    Q_OBJECT

    static constexpr const char* floor =
        ", {'id': 'floor', 'transform': {'position': [0, -0.5], 'size': [200, 1]}, 'collider': {}}";

    struct Particle {
        Vec2 place;
        Vec2 velocity;
    };

    static std::vector<Particle> particlesOf(const Game& game, std::size_t emitter = 0) {
        const ParticlePool& pool = game.effects().sources().at("a").pools[emitter];
        const ParticleArrays& all = pool.arrays();
        std::vector<Particle> living;
        for (std::size_t i = 0; i < pool.size(); ++i)
            if (all.life[i] > 0)
                living.push_back({{all.x[i], all.y[i]}, {all.vx[i], all.vy[i]}});
        return living;
    }

    /// One particle that is born in the first tick, and lives long.
    static Project lone(const QString& emitter, const QString& others = {}) {
        return effectLevel(
            "{'id': 'a', 'emitters': [{'spawn_rate': 0, 'burst': 1, 'duration': 60, " + emitter +
            "}]}" + others);
    }

    static Particle after(const Project& project, int ticks) {
        Game game(project);
        game.seek(1 + ticks);
        return particlesOf(game).at(0);
    }

    static double widestGap(std::vector<double> values) {
        std::sort(values.begin(), values.end());
        double widest = 0;
        for (std::size_t i = 1; i < values.size(); ++i)
            widest = std::max(widest, values[i] - values[i - 1]);
        return widest;
    }

private slots:
    void aFastEmitterSpreadsItsBirthsAlongItsWay() {
        Game game(effectLevel("{'id': 'a', 'path': {'speed': 30, 'points': [[0, 0], [100, 0]]}, "
                              "'emitters': [{'spawn_rate': 6000}]}"));
        game.seek(30);
        std::vector<double> places;
        for (const Particle& particle : particlesOf(game))
            places.push_back(particle.place.x);
        // A tick's way is 8 pixels.
        QVERIFY(widestGap(places) < 0.5 / 16);
        COMPARE_NEAR(*std::max_element(places.begin(), places.end()), 15, 0.02);
    }

    void aSwingingEmitterLeavesAnArc() {
        Game game(
            effectLevel("{'id': 'hub'}, {'id': 'arm', 'parent': 'hub', 'spin': {'turn_rate': 25}}, "
                        "{'id': 'a', 'parent': 'arm', 'transform': {'position': [3, 0]}, "
                        "'emitters': [{'spawn_rate': 12000, 'duration': 0.3}]}"));
        game.seek(40);
        std::vector<double> angles;
        for (const Particle& particle : particlesOf(game)) {
            COMPARE_NEAR(length(particle.place), 3, 0.005);
            angles.push_back(angleOf(particle.place));
        }
        QVERIFY(3 * widestGap(angles) < 0.5 / 16);
    }

    void birthsByDistanceAreEvenAtAnySpeed() {
        for (const double speed : {1.0, 7.0, 90.0}) {
            Game game(effectLevel(
                QString("{'id': 'a', 'path': {'speed': %1, 'points': [[0, 0], [1000, 0]]}, "
                        "'emitters': [{'spawn_rate': 0, 'spacing': 0.3, 'duration': 9}]}")
                    .arg(speed)));
            game.seek(61);
            const std::vector<Particle> all = particlesOf(game);
            QCOMPARE(int(all.size()), int(speed * 61 / 60 / 0.3 + 1e-6));
            for (std::size_t i = 0; i < all.size(); ++i)
                COMPARE_NEAR(all[i].place.x, 0.3 * double(i + 1), 1e-3);
        }
    }

    void aBounceReachesTheSquareOfItsShareOfTheHeight() {
        Game game(lone("'position': {'x': 0, 'y': 4}, 'acceleration': [0, -20], 'collision': "
                       "'bounce', 'bounce': 0.6",
                       floor));
        double highest = 0;
        for (int tick = 0; tick < 600; ++tick) {
            game.step();
            const double y = particlesOf(game).at(0).place.y;
            QVERIFY(y >= 0);
            if (tick > 40) // It lands after √(2 × 4 / 20) seconds.
                highest = std::max(highest, y);
        }
        COMPARE_NEAR(highest, 4 * 0.6 * 0.6, 0.05);
        COMPARE_NEAR(particlesOf(game).at(0).place.y, 0, 0.07);
    }

    void frictionStopsASliderAsCoulombSays() {
        const Particle slid =
            after(lone("'position': {'x': 0, 'y': 0.01}, 'velocity': {'x': 6, 'y': 0}, "
                       "'acceleration': [0, -20], 'collision': 'bounce', 'friction': 0.3",
                       floor),
                  200);
        COMPARE_NEAR(slid.place.x, 6.0 * 6 / (2 * 0.3 * 20), 0.15);
        COMPARE_NEAR(slid.velocity.x, 0, 1e-3);
    }

    void noParticleLeavesAClosedRoom() {
        QString walls;
        for (int side = 0; side < 5; ++side) {
            const Vec2 place = rotated({3, 0}, tau * side / 5);
            walls += QString(", {'id': 'w%1', 'transform': {'position': [%2, %3], 'size': [0.05, "
                             "6], 'rotation': %4}, 'collider': {}}")
                         .arg(side)
                         .arg(place.x)
                         .arg(place.y)
                         .arg(tau * side / 5);
        }
        Game game(effectLevel(
            "{'id': 'a', 'emitters': [{'burst': 3000, 'spawn_rate': 600, 'duration': 9, 'speed': "
            "[0, 300], 'acceleration': [0, -30], 'collision': 'bounce', 'bounce': 0.9}]}" +
            walls));
        game.seek(240);
        QVERIFY(particlesOf(game).size() > 5000);
        for (const Particle& particle : particlesOf(game))
            for (int side = 0; side < 5; ++side)
                QVERIFY(dot(particle.place, rotated({1, 0}, tau * side / 5)) < 3);
    }

    void bodiesAndTheUndersidesOfOneWayPlatformsLetParticlesThrough() {
        const QString rising = "'velocity': {'x': 0, 'y': 6}, 'collision': 'stick'";
        const QString above = ", {'id': 'b', 'transform': {'position': [0, 2]}, ";
        COMPARE_NEAR(after(lone(rising, above + "'collider': {}}"), 60).place.y, 1.5, 0.07);
        COMPARE_NEAR(after(lone(rising, above + "'collider': {'one_way': true}}"), 60).place.y, 6,
                     0.01);
        COMPARE_NEAR(after(lone(rising, above + "'collider': {}, 'mass': {}}"), 60).place.y, 6,
                     0.01);
    }

    void aStuckParticleRidesItsPlatform() {
        Game game(lone(
            "'position': {'x': 0, 'y': 1}, 'velocity': {'x': 0, 'y': -10}, 'collision': 'stick'",
            ", {'id': 'b', 'transform': {'size': [6, 1]}, 'collider': {}, 'path': {'speed': 2, "
            "'points': [[0, 0], [50, 0]]}}"));
        game.seek(30);
        const Vec2 before = particlesOf(game).at(0).place;
        game.seek(90);
        COMPARE_NEAR(length(particlesOf(game).at(0).place - before - Vec2(2, 0)), 0, 0.01);
    }

    void aHitStartsAnotherEmitterAlongTheWallsNormal() {
        Game game(effectLevel(
            "{'id': 'a', 'emitters': [{'when': 'on_collision', 'source': 1, 'burst': 3, "
            "'velocity': {'x': 0, 'y': 1}}, "
            "{'spawn_rate': 0, 'burst': 1, 'velocity': {'x': 12, 'y': 0}, 'collision': 'die'}]}, "
            "{'id': 'wall', 'transform': {'position': [2.5, 0]}, 'collider': {}}"));
        game.seek(14);
        QVERIFY(particlesOf(game, 1).empty());
        QCOMPARE(particlesOf(game).size(), 3U);
        COMPARE_NEAR(length(particlesOf(game)[0].velocity - Vec2(-1, 0)), 0, 1e-5);
        COMPARE_NEAR(particlesOf(game)[0].place.x, 2, 0.12);
    }

    void aForceFadesEvenlyToItsEdge() {
        const auto pushAt = [](const QString& force, double x) {
            return after(
                       lone(QString("'position': {'x': %1, 'y': 0}").arg(x),
                            ", {'id': 'f', 'force': {'strength': 12, 'radius': 4, " + force + "}}"),
                       1)
                       .velocity *
                   ticksPerSecond;
        };
        for (const double x : {1.0, 3.0, 5.0}) {
            const double size = 12 * std::max(0.0, 1 - x / 4);
            COMPARE_NEAR(length(pushAt("'kind': 'attract'", x) - Vec2(-size, 0)), 0, 0.02);
            COMPARE_NEAR(length(pushAt("'kind': 'vortex'", x) - Vec2(0, size)), 0, 0.02);
            COMPARE_NEAR(
                length(pushAt("'kind': 'wind', 'direction': 1", x) - rotated({size, 0}, 1)), 0,
                0.02);
        }
    }

    void turbulenceStirsWithoutBlowingOneWay() {
        Game game(effectLevel("{'id': 'a', 'emitters': [{'spawn_rate': 0, 'burst': 20000, 'shape': "
                              "'box', 'shape_size': [60, 60]}], 'force': {'kind': 'turbulence', "
                              "'strength': 10, 'radius': 100000}}"));
        game.seek(2);
        Vec2 sum;
        double squares = 0;
        for (const Particle& particle : particlesOf(game)) {
            sum += particle.velocity * ticksPerSecond / 20000;
            squares +=
                dot(particle.velocity, particle.velocity) * ticksPerSecond * ticksPerSecond / 20000;
        }
        QVERIFY(length(sum) < 0.5);
        COMPARE_NEAR(std::sqrt(squares), 10, 3);
    }

    void curvesScaleSpeedAndDrag() {
        const QString moving = "'duration': 2, 'velocity': {'x': 3, 'y': 0}, ";
        const QString rising = "[{'time': 0, 'value': 0}, {'time': 1, 'value': 2}]";
        const auto oneSecondOf = [&](const QString& curve) {
            return after(effectLevel("{'id': 'a', 'emitters': [{'spawn_rate': 0, 'burst': 1, " +
                                     moving + curve + "}]}"),
                         60);
        };
        // The factor is t, whose integral over a second is 1/2.
        COMPARE_NEAR(oneSecondOf("'speed_over_life': " + rising).place.x, 3 * 0.5, 0.04);
        COMPARE_NEAR(oneSecondOf("'drag': 2, 'drag_over_life': " + rising).velocity.x,
                     3 * std::exp(-2 * 0.5), 0.03);
    }

    void anOrbitKeepsItsRadius() {
        const Project project = lone("'shape': 'ring', 'shape_size': [4, 4], 'orbit': 1.5");
        COMPARE_NEAR(length(after(project, 300).place - rotated(after(project, 0).place, 1.5 * 5)),
                     0, 0.01);
    }

    void birthsOnAPathAreEvenByLength() {
        Game game(effectLevel("{'id': 'a', 'emitters': [{'spawn_rate': 0, 'burst': 8000, 'shape': "
                              "'path', 'points': [[-3, 0], [0, 0], [0, 1]]}]}"));
        game.step();
        int onShortPiece = 0;
        for (const Particle& particle : particlesOf(game)) {
            COMPARE_NEAR(particle.place.x * particle.place.y, 0, 1e-6);
            onShortPiece += particle.place.y > 0 ? 1 : 0;
        }
        COMPARE_NEAR(onShortPiece, 2000, 4 * std::sqrt(8000 * 0.25 * 0.75));
    }

    void rainRipplesTheWaterThatItFallsIn() {
        for (const QString water : {"'liquid': {}", "'ripples': {'rain': 0}"}) {
            for (const int ripple : {0, 1}) {
                Game game(effectLevel(QString("{'id': 'a', 'emitters': [{'spawn_rate': 0, 'burst': "
                                              "1, 'position': {'x': 0, 'y': 3}, 'velocity': {'x': "
                                              "0, 'y': -6}, 'duration': 0.5, 'ripple': %1}]}, "
                                              "{'id': 'w', 'transform': {'size': [4, 4]}, %2}")
                                          .arg(ripple)
                                          .arg(water)));
                game.seek(40);
                const Waters& waters = game.effects().waters();
                QCOMPARE((water.contains("liquid") ? waters.surfaces() : waters.ponds())
                             .at("w")
                             .field.isAtRest(),
                         ripple == 0);
            }
        }
    }
};

DABBLE_SUITE(ParticleMotionTest);

} // namespace dabble::test

#include "particle_motion_test.moc"
