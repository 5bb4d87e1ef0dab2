#include "core/model/checks/check.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace dabble::test {

class EmitterOptionsTest : public QObject {
    Q_OBJECT

    static Project emitting(const QString& emitters, const QString& others = {}) {
        return projectWith(
            QString(R"({"id": "a", "emitters": [%1]} %2)").arg(emitters, others).toStdString());
    }

    static const ParticlePool& poolOf(const Game& game, std::size_t emitter = 0) {
        return game.effects().sources().at("a").pools[emitter];
    }

    /// 256 particles, `age` ticks after their birth.
    struct Burst {
        ParticlePool pool{"e", 0};
        ParticleLooks looks{};

        Burst(Emitter emitter, int age, const EmitterPose& place = {}) {
            emitter.spawnRate = 0;
            emitter.burst = ParticleLooks::capacity;
            for (int tick = 0; tick <= age; ++tick)
                pool.step(emitter, place, tick);
            pool.findLooks(emitter, 0, looks);
        }
        Vec2 position(std::size_t i) const { return {pool.arrays().x[i], pool.arrays().y[i]}; }
        Vec2 velocity(std::size_t i) const { return {pool.arrays().vx[i], pool.arrays().vy[i]}; }
    };

private slots:
    void burstsComeAtTheStartAndAtEachInterval() {
        Game game(emitting(
            R"({"spawn_rate": 0, "burst": 7}, {"spawn_rate": 0, "burst": 5, "burst_interval": 0.5})"));
        for (const int tick : {1, 30, 31, 200}) {
            game.seek(tick);
            QCOMPARE(poolOf(game, 0).spawned(), 7U);
            QCOMPARE(int(poolOf(game, 1).spawned()), 5 * (1 + (tick - 1) / 30));
        }
    }

    void shapesAreFilledEvenly() {
        const auto shaped = [](EmitShape shape) {
            return Burst({.shape = shape, .shapeSize = {4, 2}}, 0);
        };
        const Burst line = shaped(EmitShape::Line), box = shaped(EmitShape::Box);
        const Burst circle = shaped(EmitShape::Circle), ring = shaped(EmitShape::Ring);
        const auto radius = [](Vec2 point) { return length({point.x / 2, point.y}); };
        int inner = 0;
        int corners = 0;
        for (std::size_t i = 0; i < 256; ++i) {
            QVERIFY(line.position(i).y == 0 && std::abs(line.position(i).x) <= 2);
            QVERIFY(Box({}, {4, 2}).contains(box.position(i)));
            QVERIFY(radius(circle.position(i)) < 1.0001);
            COMPARE_NEAR(radius(ring.position(i)), 1, 1e-4);
            inner += radius(circle.position(i)) < std::sqrt(0.5);
            corners += radius(box.position(i)) > 1;
        }
        COMPARE_NEAR(inner, 128, 4 * 8);
        COMPARE_NEAR(corners, 256 * (1 - pi / 4), 4 * 6.6);
    }

    void speedPointsOutwardAndParticlesFaceIt() {
        const Burst burst({.faceVelocity = true,
                           .shape = EmitShape::Ring,
                           .shapeSize = {2, 2},
                           .speed = Range(3)},
                          0);
        for (std::size_t i = 0; i < 256; ++i) {
            const Vec2 v = burst.velocity(i);
            COMPARE_NEAR(length(v - burst.position(i) * 3), 0, 1e-4);
            COMPARE_NEAR(wrapAngle(burst.looks.rotation[i] - std::atan2(v.y, v.x)), 0, 0.004);
        }
    }

    void accelerationDragAndSpinFollowTheirFormulas() {
        Emitter emitter{.duration = Range(5),
                        .spin = Range(2),
                        .velocity = {Range(6), {}},
                        .acceleration = {0, -10}};
        const Burst thrown(emitter, 90);
        COMPARE_NEAR(length(thrown.position(0) - Vec2(9, -5 * 1.5 * 1.5)), 0, 1e-3);
        COMPARE_NEAR(thrown.looks.rotation[0], 3, 1e-5);
        emitter.drag = 2;
        const double coasted = (1 - std::exp(-2 * 1.5)) / 2;
        COMPARE_NEAR(
            length(Burst(emitter, 90).position(0) - Vec2(6 * coasted, -5 * (1.5 - coasted))), 0,
            1e-3);
    }

    void curvesAndGradientsAreStraightBetweenTheirPoints() {
        const Emitter emitter{
            .opacity = Range(0.8),
            .scale = RandomSize(Range(2)),
            .sizeOverLife = {{.time = 0.25, .value = 1}, {.time = 0.75, .value = 3}},
            .opacityOverLife = {{.time = 0, .value = 0},
                                {.time = 0.5, .value = 1},
                                {.time = 1, .value = 0}},
            .colorOverLife = {{.time = 0, .color = Color(0xff0000ff)},
                              {.time = 1, .color = Color(0x0000ffff)}}};
        for (const int age : {0, 6, 24, 30, 54}) {
            const double t = age / 60.0;
            const ParticleLooks looks = Burst(emitter, age).looks;
            COMPARE_NEAR(looks.height[9], 2 * std::clamp(4 * t, 1.0, 3.0), 1e-5);
            COMPARE_NEAR(looks.opacity[9], 0.8 * (1 - std::abs(2 * t - 1)), 1e-5);
            COMPARE_NEAR(looks.red[9], 1 - t, 1e-5);
            COMPARE_NEAR(looks.blue[9], t, 1e-5);
        }
    }

    void scaleIsInheritedOnItsOwn() {
        Emitter emitter{.scale = RandomSize(Range(1)),
                        .position = {Range(1), Range(1)},
                        .velocity = {Range(1), {}}};
        const EmitterPose place{.size = {8, 2}};
        QCOMPARE(Burst(emitter, 0, place).looks.width[0], 1.0F);
        emitter.relative.scale = true;
        const Burst scaled(emitter, 0, place);
        QCOMPARE(scaled.looks.width[0], 4.0F);
        QVERIFY(scaled.position(0) == Vec2(8, 2) && scaled.velocity(0) == Vec2(8, 0));
    }

    void bubblesDriftPopAtTheSurfaceAndLeaveSpray() {
        Game game(emitting(
            R"({"spawn_rate": 0, "burst": 1, "duration": 9, "velocity": {"y": 1}, "drift": 0.5, "pops": "out_of_liquid"},
                              {"when": "on_death", "burst": 6})",
            R"(, {"id": "sea", "transform": {"size": [20, 4]}, "liquid": {"direction_of_flow": [3, 0]}})"));
        game.seek(119);
        QCOMPARE(poolOf(game, 0).alive(), 1U);
        QCOMPARE(poolOf(game, 1).spawned(), 0U);
        game.seek(124);
        QCOMPARE(poolOf(game, 0).alive(), 0U);
        QCOMPARE(poolOf(game, 1).spawned(), 6U);
        COMPARE_NEAR(poolOf(game, 1).arrays().x[5], 0.5 * 3 * 2, 0.05);
        COMPARE_NEAR(poolOf(game, 1).arrays().y[5], 2, 0.05);
    }

    void aSplashBurstsAtTheSurface() {
        Game game(projectWith(
            R"({"id": "a", "transform": {"position": [0, -5], "size": [20, 10]}, "liquid": {},
                                  "emitters": [{"when": "splash", "burst": 9}]},
                                 {"id": "stone", "transform": {"position": [3, 2]}, "mass": {}})"));
        game.seek(40);
        QCOMPARE(poolOf(game).spawned(), 9U);
        QCOMPARE(poolOf(game).arrays().x[0], 3.0F);
        QCOMPARE(poolOf(game).arrays().y[0], 0.0F);
    }

    void prewarmingFillsTheFirstFrame() {
        Game game(emitting(R"({"spawn_rate": 1000, "duration": 4, "prewarm": 2.5, "speed": 1})"));
        COMPARE_NEAR(double(poolOf(game).alive()), 2500, 4 * 50);
        const Canvas first = game.draw();
        game.seek(30);
        game.seek(0);
        QVERIFY(game.draw() == first);
    }

    void theCapHoldsAndIsReported() {
        const Project project = emitting(R"({"spawn_rate": 1000, "cap": 50})");
        Game game(project);
        game.seek(30);
        QCOMPARE(poolOf(game).alive(), 50U);
        QVERIFY(poolOf(game).isCapped());
        VERIFY_CONTAINS(checkProject(project).at(0).text(), "a.emitters.0.cap: about 1000");
        game.edit(withValue(project, "a", "emitters.0.cap", "5000"));
        game.seek(100);
        QVERIFY(!poolOf(game).isCapped());
    }

    void particlesOutliveAnEntityThatTheGameRemoves() {
        const Project project =
            emitting(R"({"spawn_rate": 0, "burst": 5, "duration": 0.5, "speed": 3})");
        const Cast before(project, "main");
        const Cast after(projectWith(""), "main");
        Effects effects(before);
        effects.step(before, Sim(before).state(), {}, {});
        Effects deleted = effects;
        deleted.edit(after);
        QCOMPARE(deleted.particleCount(), 0U);

        effects.apply(after, {.removed = {{0, before.idOf(0)}}});
        const Sim sim(after);
        Canvas empty(64, 64), canvas(64, 64);
        Renderer().draw(after, sim.state(), {}, deleted, {}, empty);
        for (int age = 1; age <= 30; ++age) {
            effects.step(after, sim.state(), {}, {});
            Renderer().draw(after, sim.state(), {}, effects, {}, canvas);
            QCOMPARE(canvas != empty, age < 30);
        }
        QVERIFY(effects.leftovers().empty());
    }

    void seekingBringsBackChainsOfDeaths() {
        Game game(emitting(
            R"({"spawn_rate": 9, "burst": 3, "burst_interval": 0.7, "duration": [1, 2], "speed": 2},
                              {"when": "on_death", "burst": 4, "duration": [1, 3], "speed": 1, "cap": 70},
                              {"when": "on_death", "source": 1, "duration": 2, "speed": 0.5})"));
        game.seek(970);
        const Canvas played = game.draw();
        QVERIFY(poolOf(game, 2).alive() > 10);
        game.seek(1100);
        game.seek(970);
        QVERIFY(game.draw() == played);
    }
};

DABBLE_SUITE(EmitterOptionsTest);

} // namespace dabble::test

#include "emitter_options_test.moc"
