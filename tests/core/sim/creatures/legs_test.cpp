#include "core/effects/limbs.h"
#include "core/model/schema/schema.h"
#include "core/sim/creatures/legs.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace dabble::test {

class LegsTest : public QObject {
    Q_OBJECT

    /// The creature's hips are 0.875 u up and its centre 1.125 u, as in the defaults.
    static Scenario walker(const QString& legs, const QString& more = {}) {
        return Scenario().floor().add("w", {0, 1.125}, {0.75, 0.75},
                                      "'collider': {'shape': 'circle'}, 'mass': {'kg': 10}, "
                                      "'legs': {" +
                                          legs + "}" + (more.isEmpty() ? "" : ", " + more));
    }

    static QString pathAt(double speed) {
        return QString("'path': {'speed': %1, 'points': [[0, 1], [190, 1]]}").arg(speed);
    }

    static const LegsState& legsOf(const Game& game) {
        return game.state().components.of<LegsState>().at("w");
    }

    static Vec2 hipOf(const Game& game, std::size_t foot) {
        return LegLayout(*game.cast()[*game.cast().indexOf("w")].legs, stateOf(game, "w"),
                         legsOf(game).heading, game.cast().level().topDown)
            .hip(foot);
    }

    /// Changes the body's velocity, as a blow would.
    static void shove(Sim& sim, const Project& project, double speed) {
        while (sim.state().tick < checkpointTicks)
            sim.step({});
        SimState state = sim.state();
        state.entities[*sim.cast().indexOf("w")].velocity.x += speed;
        sim.restore(project, state);
    }

    static QString posturesOf(Game& game, int ticks) {
        QStringList seen;
        for (int tick = 0; tick < ticks; ++tick, game.step())
            seen += postureName(legsOf(game).posture);
        seen.erase(std::unique(seen.begin(), seen.end()), seen.end());
        return seen.join(' ');
    }

private slots:
    void itStandsStillAtItsHeight() {
        Game game(walker("").project());
        run(game, 120);
        const LegsState before = legsOf(game);
        run(game, 120);
        COMPARE_NEAR(stateOf(game, "w").position.y, 1.125, 0.002);
        for (std::size_t i = 0; i < 2; ++i) {
            QCOMPARE(legsOf(game).feet[i].steps, before.feet[i].steps);
            COMPARE_NEAR(legsOf(game).feet[i].position.x, i == 0 ? -0.2 : 0.2, 0.01);
            COMPARE_NEAR(legsOf(game).feet[i].position.y, 0, 0.001);
        }
    }

    void aCrateThatIsGivenLegsStandsUp() {
        const Project crate =
            Scenario().floor().solid("w", {0, 0.5}, {1, 1}, "'mass': {}").project();
        Game game(crate);
        run(game, 100);
        game.edit(withValue(crate, "w", "legs", "{}"));
        run(game, 100);
        COMPARE_NEAR(stateOf(game, "w").position.y, 1.125, 0.01);
    }

    void plantedFeetSlideUnderOnePercentOfAStride_data() {
        QTest::addColumn<int>("feet");
        QTest::addColumn<bool>("topDown");
        for (const int feet : {1, 2, 3, 6, 50, 64})
            for (const bool topDown : {false, true})
                QTest::addRow("%d %s", feet, topDown ? "top-down" : "side-on") << feet << topDown;
    }

    void plantedFeetSlideUnderOnePercentOfAStride() {
        QFETCH(int, feet);
        QFETCH(bool, topDown);
        Scenario land = walker(QString("'feet': %1, 'spread': 0.5, 'gait': {'randomness': %2}")
                                   .arg(feet)
                                   .arg(feet > 6 ? 0.9 : 0),
                               pathAt(2));
        if (!topDown)
            land.add("hill", {6, 0.5}, {6, 1},
                     "'collider': {'shape': 'polygon', 'points': [[-0.5, -0.5], [0.5, -0.5], [0, "
                     "0.5]]}");
        Project project = land.project();
        project.levels["main"].edit().topDown = topDown;
        Game game(project);
        std::map<std::pair<std::size_t, std::uint32_t>, Vec2> landings;
        int plantedTicks = 0;
        for (int tick = 0; tick < 400; ++tick) {
            game.step();
            for (std::size_t i = 0; i < std::size_t(feet); ++i) {
                const Foot& foot = legsOf(game).feet[i];
                if (foot.phase != FootPhase::Planted)
                    continue;
                ++plantedTicks;
                const Vec2 landed =
                    landings.try_emplace({i, foot.steps}, foot.position).first->second;
                QVERIFY(length(foot.position - landed) < 0.01);
                if (!topDown)
                    COMPARE_NEAR(foot.position.y,
                                 std::max(0.0, 1 - std::abs(foot.position.x - 6) / 3), 0.002);
            }
        }
        COMPARE_NEAR(stateOf(game, "w").position.x, 2 * 400.0 / 60, 0.3);
        QVERIFY(plantedTicks > 400 * feet / 4);
        QVERIFY(int(landings.size()) > 6 * feet);
    }

    void aBipedsFeetTakeTurnsAndLandAsFarAheadAsTheyLeftBehind() {
        Game game(walker("", pathAt(3)).project());
        run(game, 120);
        std::vector<std::size_t> order;
        double behind = 0;
        double ahead = 0;
        for (int tick = 0; tick < 300; ++tick) {
            const LegsState before = legsOf(game);
            game.step();
            for (std::size_t i = 0; i < 2; ++i) {
                const Foot& foot = legsOf(game).feet[i];
                if (foot.phase != FootPhase::Planted)
                    continue;
                behind = std::min(behind, foot.position.x - hipOf(game, i).x);
                ahead = std::max(ahead, foot.position.x - hipOf(game, i).x);
                if (before.feet[i].phase != FootPhase::Planted)
                    order.push_back(i);
            }
        }
        QVERIFY(order.size() > 10);
        QVERIFY(std::adjacent_find(order.begin(), order.end()) == order.end());
        COMPARE_NEAR(ahead, 0.5, 0.1);
        COMPARE_NEAR(behind, -0.5, 0.15);
    }

    void aFootStepsOnceTheCentreLeavesTheSupport() {
        // No foot is anywhere near half of this stride from its place.
        const QString legs = "'reach': 9, 'gait': {'stride': 6, 'step_time': 0.1}, 'spread': 0.3";
        Game game(Scenario()
                      .floor()
                      .add("w", {}, {1, 1}, "'legs': {" + legs + "}, " + pathAt(1))
                      .project());
        const auto steps = [&] { return legsOf(game).feet[0].steps + legsOf(game).feet[1].steps; };
        run(game, 12);
        const auto before = steps();
        run(game, 36);
        QVERIFY(steps() > before);
    }

    void theSupportIsTheConvexHullOfThePlantedFeet() {
        LegsState legs;
        for (const Vec2 place : {Vec2(0, 0), {2, 0}, {1, 0.5}, {2, 2}, {0, 2}, {9, 9}}) {
            legs.feet.emplace_back().position = place;
            legs.feet.back().phase = place.x == 9 ? FootPhase::Stepping : FootPhase::Planted;
        }
        const std::vector<Vec2> hull = supportOf(legs, true);
        QVERIFY(hull == std::vector<Vec2>({{0, 0}, {2, 0}, {2, 2}, {0, 2}}));
        QCOMPARE(distanceOutside(hull, {1, 0.2}, true), 0);
        QCOMPARE(distanceOutside(hull, {5, 6}, true), 5);
        QCOMPARE(distanceOutside(supportOf(legs, false), {5, 6}, false), 3);
    }

    void aWallStopsAFoot() {
        // The body passes over a fence that is higher than its feet lift.
        const auto furthest = [](bool fenced) {
            Scenario land;
            land.floor().add("w", {}, {1, 1},
                             "'legs': {'reach': 3, 'height': 1.75, 'gait': {'lift': 0.1}}, "
                             "'path': {'speed': 1, 'points': [[0, 2], [3, 2]]}");
            if (fenced)
                land.solid("fence", {2.01, 0.5}, {0.02, 1});
            Game game(land.project());
            double foot = 0;
            double guide = 0;
            for (int tick = 0; tick < 170; ++tick) {
                game.step();
                for (const Foot& one : legsOf(game).feet) {
                    foot = std::max(foot, one.position.x);
                    guide = std::max(guide, one.guide.x);
                }
            }
            return std::pair(foot, guide);
        };
        QVERIFY(furthest(false).first > 2.8);
        const auto [foot, guide] = furthest(true);
        COMPARE_NEAR(foot, 2, 0.001);
        QVERIFY(guide > 2.8);
    }

    void feetKeepUpAtTenTimesWalkingSpeed_data() {
        QTest::addColumn<int>("feet");
        QTest::newRow("two") << 2;
        QTest::newRow("fifty") << 50;
    }

    void feetKeepUpAtTenTimesWalkingSpeed() {
        QFETCH(int, feet);
        const double speed = 10 * Chase().speed;
        Game game(walker(QString("'feet': %1").arg(feet), pathAt(speed)).project());
        run(game, 90);
        double lead = 0;
        int planted = 0;
        for (int tick = 0; tick < 240; ++tick) {
            game.step();
            for (std::size_t i = 0; i < std::size_t(feet); ++i) {
                const Foot& foot = legsOf(game).feet[i];
                QVERIFY(length(foot.position - hipOf(game, i)) <= 1.25 + 1e-9);
                lead += (foot.position.x - hipOf(game, i).x) / (240 * feet);
                planted += foot.phase == FootPhase::Planted ? 1 : 0;
            }
        }
        COMPARE_NEAR(stateOf(game, "w").velocity.x, speed, 0.01);
        // The feet are not dragged behind at full stretch: they still step, under the hips.
        COMPARE_NEAR(lead, 0, 0.3);
        QVERIFY(planted > 240 * feet / 5);
        COMPARE_NEAR(stateOf(game, "w").position.y, 1.125, 0.2);
    }

    void itRecoversFromAShove_data() {
        QTest::addColumn<double>("speed");
        QTest::addColumn<QString>("postures");
        QTest::newRow("nudge") << 1.0 << "standing";
        QTest::newRow("push") << -4.0 << "stumbling standing";
        QTest::newRow("blow") << 9.0 << "fallen rising standing";
    }

    void itRecoversFromAShove() {
        QFETCH(double, speed);
        QFETCH(QString, postures);
        const Project project = walker("").project();
        Sim sim(Cast(project, "main"));
        shove(sim, project, speed);
        const auto body = [&] { return sim.state().entities[*sim.cast().indexOf("w")]; };
        QStringList seen;
        double lowest = 9;
        for (int tick = 0; tick < 240; ++tick) {
            sim.step({});
            seen += postureName(sim.state().components.of<LegsState>().at("w").posture);
            lowest = std::min(lowest, body().position.y);
        }
        seen.removeDuplicates();
        QCOMPARE(seen.join(' '), postures);
        QCOMPARE(lowest < 0.4, postures.contains("fallen"));
        QVERIFY(body().position.x * speed > 0);
        COMPARE_NEAR(body().position.y, 1.125, 0.01);
        QCOMPARE(body().rotation, 0);
        for (const Foot& foot : sim.state().components.of<LegsState>().at("w").feet) {
            QCOMPARE(foot.phase, FootPhase::Planted);
            COMPARE_NEAR(foot.position.x, body().position.x, 0.45);
        }
    }

    void aMovingSolidFellsItButAWallThatItWalksIntoDoesNot() {
        Game rammed(walker("")
                        .solid("ram", {}, {1, 0.5},
                               "'path': {'speed': 12, 'points': [[-9, 1.2], [0, 1.2], [-90, 1.2]]}")
                        .project());
        QCOMPARE(posturesOf(rammed, 300), "standing fallen rising standing");
        Game walled(walker("", "'patrol': {'speed': 9}").solid("wall", {6, 3}, {1, 6}).project());
        QCOMPARE(posturesOf(walled, 200), "standing");
        QVERIFY(stateOf(walled, "w").position.x < 0);
    }

    void pdGainsAreStableAcrossTheInspectorsWholeRange() {
        const Project plain = walker("", pathAt(3)).project();
        const View gait = View::of(*plain.levels.at("main")->find("w")).find("legs.gait");
        const Hints p = gait.find("stiffness").property->hints;
        const Hints d = gait.find("damping").property->hints;
        for (int i = 0; i <= 8; ++i) {
            for (const double share : {0.0, 0.001, 0.03, 0.3, 1.0}) {
                const Gait gains{.stiffness =
                                     std::min(p.max, p.min * std::pow(p.max / p.min, i / 8.0)),
                                 .damping = d.min + (d.max - d.min) * share};
                double x = 1;
                Vec2 v;
                double energy = gains.stiffness;
                for (int tick = 0; tick < 600; ++tick) {
                    v = trackedVelocity(gains, v, {-x, 0}, {});
                    x += v.x / 60;
                    const double now = gains.stiffness * x * x + v.x * v.x;
                    QVERIFY(now <= std::exchange(energy, now));
                }
                QVERIFY(energy < 0.9 * gains.stiffness);

                Project project = plain;
                project.levels["main"].edit().edit("w")->legs->gait = gains;
                Game game(project);
                for (int tick = 0; tick < 120; ++tick) {
                    game.step();
                    const Foot& foot = legsOf(game).feet[0];
                    QVERIFY(length(foot.position - hipOf(game, 0)) <= 1.25 + 1e-9);
                    QVERIFY(length(foot.velocity) < 40);
                }
            }
        }
    }

    void itCanBeThePlayer() {
        Game game(walker("", "'player': {}").solid("step", {4, 0.25}, {2, 0.5}).project());
        run(game, 30);
        QCOMPARE(stateOf(game, "w").player.stance, Stance::Grounded);
        run(game, 120, {Action::Right});
        // The body reaches 6 u/s at 30 u/s², which loses 0.6 u, and the step does not slow it.
        COMPARE_NEAR(stateOf(game, "w").position.x, 12 - 0.6, 0.1);
        run(game, 60);
        double top = 0;
        for (int tick = 0; tick < 120; ++tick) {
            run(game, 1, {Action::Jump});
            top = std::max(top, stateOf(game, "w").position.y);
        }
        COMPARE_NEAR(top, 1.125 + 2.5, 0.06);
        COMPARE_NEAR(stateOf(game, "w").position.y, 1.125, 0.01);
        QCOMPARE(legsOf(game).posture, Posture::Standing);
    }

    void itPatrolsAPathAndTurnsAtLedges() {
        const auto span = [](const Project& project) {
            Game game(project);
            Vec2 ends;
            for (int tick = 0; tick < 900; ++tick, game.step())
                ends = {std::min(ends.x, stateOf(game, "w").position.x),
                        std::max(ends.y, stateOf(game, "w").position.x)};
            return ends;
        };
        const Vec2 path =
            span(walker("", "'path': {'points': [[0, 0], [4, 9], [-3, 0]]}").project());
        COMPARE_NEAR(path.x, -3, 0.25);
        COMPARE_NEAR(path.y, 4, 0.25);
        const Vec2 ledge = span(
            withValue(walker("", "'patrol': {}").project(), "floor", "transform.size", "[6, 1]"));
        COMPARE_NEAR(ledge.x, -3 + 0.375, 0.1);
        COMPARE_NEAR(ledge.y, 3 - 0.375, 0.1);
    }

    void itChasesWhatIsInRangeAndLeapsWalls() {
        Project project = walker("'chase': {'target': 'bait', 'range': 5}")
                              .solid("wall", {4, 0.75}, {1, 1.5})
                              .add("bait", {9, 1}, {1, 1}, "")
                              .project();
        Game game(project);
        run(game, 60);
        COMPARE_NEAR(stateOf(game, "w").position.x, 0, 1e-6);
        game.edit(withValue(project, "w", "legs.chase.range", "10"));
        run(game, 400);
        COMPARE_NEAR(stateOf(game, "w").position.x, 9, 0.25);
    }

    void feetRideAPlatformWithoutStepping() {
        Game game(withValue(walker("").project(), "floor", "path",
                            R"({"speed": 1, "points": [[0, -0.5], [40, 29.5]]})"));
        run(game, 120);
        const Foot before = legsOf(game).feet[0];
        run(game, 60);
        QCOMPARE(legsOf(game).feet[0].steps, before.steps);
        QVERIFY(length(legsOf(game).feet[0].position - before.position - Vec2(0.8, 0.6)) < 0.01);
    }

    void bonesKeepTheirLength() {
        const Vec2 knee = kneeOf({1, 4}, {1, -2}, 10, 1);
        QVERIFY(length(knee - Vec2(5, 1)) < 1e-12);
    }

    void legsAreDrawnUnbrokenFromHipToFoot() {
        for (const char* kind : {"bones", "tentacle"}) {
            Game game(walker(QString("'feet': 1, 'reach': 3, 'height': 2, 'limbs': {'kind': '%1', "
                                     "'color': 'ff0000', 'thickness': 1, 'tip': 1}")
                                 .arg(kind))
                          .project());
            run(game, 120);
            const Canvas& canvas = game.draw();
            // From under the body, whose centre is 2.25 u up, to the ground.
            for (int y = 90 - 36 + 8; y < 90; ++y)
                QVERIFY2(std::count(canvas.row(y), canvas.row(y) + 320, 0xffff0000) > 0, kind);
        }
    }
};

DABBLE_SUITE(LegsTest);

} // namespace dabble::test

#include "legs_test.moc"
