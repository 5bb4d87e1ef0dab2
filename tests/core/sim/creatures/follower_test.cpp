#include "core/model/math/random.h"
#include "core/sim/creatures/routes.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace dabble::test {

class FollowerTest : public QObject {
    Q_OBJECT

    using Pixel = std::pair<int, int>;

    static Project fromAbove(const Scenario& scenario) {
        Project project = scenario.project();
        project.levels["main"].edit().topDown = true;
        return project;
    }

    static Scenario duck(const QString& follower = "'drift': 0", const QString& more = {}) {
        return Scenario().add("duck", {}, {0.5, 0.5}, "'follower': {" + follower + "}" + more);
    }

    static FollowerMode modeOf(const Game& game, const std::string& id = "duck") {
        return game.state().components.of<FollowerState>().at(id).mode;
    }

    /// Bresenham's line algorithm, in integers.
    static std::vector<Pixel> bresenham(int x, int y) {
        const bool steep = std::abs(y) > std::abs(x);
        const int major = std::abs(steep ? y : x);
        const int minor = std::abs(steep ? x : y);
        std::vector<Pixel> line;
        for (int along = 0, across = 0, error = 2 * minor - major; along <= major; ++along) {
            line.emplace_back((steep ? across : along) * (x < 0 ? -1 : 1),
                              (steep ? along : across) * (y < 0 ? -1 : 1));
            if (error >= 0) {
                ++across;
                error -= 2 * major;
            }
            error += 2 * minor;
        }
        return line;
    }

    /// A point-in-polygon test that counts edge crossings.
    static bool isInside(const std::vector<Vec2>& polygon, Vec2 point) {
        bool inside = false;
        Vec2 a = polygon.back();
        for (const Vec2 b : polygon) {
            if ((a.y > point.y) != (b.y > point.y) &&
                point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y))
                inside = !inside;
            a = b;
        }
        return inside;
    }

private slots:
    void itTurnsTheShorterWayAcrossPi_data() {
        QTest::addColumn<double>("side");
        QTest::newRow("from above") << 1.0;
        QTest::newRow("from below") << -1.0;
    }

    void itTurnsTheShorterWayAcrossPi() {
        QFETCH(double, side);
        Game game(withValue(fromAbove(duck("'drift': 0, 'turn_rate': 3, 'sight': 0.4")), "duck",
                            "transform.rotation", std::to_string(2.6 * side)));
        game.click(rotated({5, 0}, -2.6 * side));
        // The gap is 2 pi - 5.2 = 1.083, at 0.05 a tick, and the follower's sight covers the last
        // 0.2.
        for (int tick = 1; tick <= 21; ++tick) {
            game.step();
            COMPARE_NEAR(wrapAngle(stateOf(game, "duck").heading - side * (2.6 + 0.05 * tick)), 0,
                         1e-9);
            QCOMPARE(modeOf(game), tick < 18 ? FollowerMode::Rotating : FollowerMode::Swimming);
            QCOMPARE(stateOf(game, "duck").position == Vec2(), tick < 18);
        }
        run(game, 200);
        QCOMPARE(modeOf(game), FollowerMode::Idle);
        QVERIFY(length(stateOf(game, "duck").position - rotated({5, 0}, -2.6 * side)) < 1.0 / 16);
    }

    void itIsDrawnOnEveryPixelOfABresenhamLineAndNoOther() {
        for (const auto& [x, y] : {Pixel(37, 11), {-13, 41}, {-29, -17}, {7, -33}, {25, 0}}) {
            Game game(fromAbove(duck("'drift': 0, 'speed': 1.37")));
            game.click(Vec2(x, y) / 16);
            const Projection view({}, 16, 0, 0);
            std::vector<Pixel> drawn;
            for (int tick = 0; tick < 240; ++tick, game.step()) {
                const Vec2 at =
                    view.snappedToCanvas(stateOf(game, "duck").position) - view.snappedToCanvas({});
                drawn.emplace_back(int(at.x), -int(at.y));
            }
            drawn.erase(std::unique(drawn.begin(), drawn.end()), drawn.end());
            QVERIFY(drawn == bresenham(x, y));
        }
    }

    void itsSpriteShowsItsHeadingWhileItTurnsOnTheSpot() {
        Project project = fromAbove(duck("'sight': 0", ", 'sprite': {'name': 'duck'}"));
        addTestSprite(project, "duck", 8, 8, 1);
        Sprite& sprite = project.sprites["duck"].edit();
        sprite.directions = Directions::Eight;
        sprite.sequences.clear();
        for (const char* motion : {"idle_", "swim_"})
            for (const char* way : {"e", "ne", "n", "nw", "w", "sw", "s", "se"})
                sprite.sequences.push_back({.name = std::string(motion) + way, .steps = {{}}});
        Game game(project);
        game.click({-2, -0.1});
        QStringList shown;
        for (int tick = 0; tick < 200; ++tick, game.step())
            shown += sprite.sequences[std::size_t(stateOf(game, "duck").sequence)].name.c_str();
        shown.erase(std::unique(shown.begin(), shown.end()), shown.end());
        QCOMPARE(shown.join(' '), "idle_e idle_se idle_s idle_sw idle_w swim_w idle_w");
    }

    void idleItDriftsAndItsWakeRipples() {
        Game game(fromAbove(duck("'drift': 0.1", ", 'floater': {}")
                                .add("pond", {}, {12, 8}, "'ripples': {'rain': 0, 'click': 0}")));
        run(game, 60);
        COMPARE_NEAR(length(stateOf(game, "duck").position), 0.1, 0.002);
        const auto peak = [&] { return game.effects().waters().ponds().at("pond").field.peak(); };
        QCOMPARE(peak(), 0);
        game.click({4, 0});
        run(game, 60);
        QVERIFY(peak() > 0.05);
    }

    void noFollowerEverLeavesItsBounds() {
        for (std::uint64_t seed = 0; seed < 24; ++seed) {
            const RandomKey key = RandomKey().with(seed);
            auto draw = [&, n = std::uint64_t{0}](double low, double high) mutable {
                return low + (high - low) * key.with(++n).fraction();
            };
            std::vector<Vec2> star;
            star.reserve(11);
            for (int i = 0; i < 11; ++i)
                star.push_back(rotated({draw(1.5, 7), 0}, tau * (i + draw(0, 0.8)) / 11));
            const QString solid = ", 'collider': {'shape': 'circle'}, 'mass': {}";
            const QString own = QString("'drift': 1, 'speed': %1").arg(draw(1, 90));
            Project project = fromAbove(
                duck(own, seed % 2 == 0 ? solid : "")
                    .add("chick", {-0.6, 0}, {0.4, 0.4},
                         "'follower': {'clicks': false, 'target': 'lure', 'speed': 20}" + solid)
                    .add("ball", {0, 0.6}, {0.5, 0.5}, "'floater': {}" + solid)
                    .add("lure", {}, {1, 1}, "'path': {'speed': 9, 'points': [[-9, 9], [9, -5]]}")
                    .add("line", {0.8, 0}, {1, 40},
                         "'boundary': {'closed': false, 'points': [[0, -0.5], [0, 0.5]]}")
                    .add("pond", {}, {1, 1}, "'boundary': {}"));
            Entity& pond = *project.levels["main"].edit().edit("pond");
            pond.boundary->points = star;
            if (seed % 3 == 0) {
                pond.boundary.reset();
                pond.transform.size = {15, 15};
                pond.ripples = Ripples{.shores = {{.closed = true, .points = star}}};
            }
            Sim sim(Cast(project, "main"));
            double travelled = 0;
            for (int tick = 0; tick < 600; ++tick) {
                Taps taps;
                if (tick % 25 == 0)
                    taps.clicks = {{draw(-10, 10), draw(-10, 10)}};
                sim.step({}, taps);
                for (const char* id : {"duck", "chick", "ball"}) {
                    const EntityState& body = sim.state().entities[*sim.cast().indexOf(id)];
                    travelled += length(body.velocity) / 60;
                    QVERIFY2(
                        isInside(star, body.position) && body.position.x < 0.8,
                        qPrintable(QString("%1, seed %2, tick %3").arg(id).arg(seed).arg(tick)));
                }
            }
            QVERIFY(travelled > 5);
        }
    }

    void itGoesRoundAnObstacleByTheShortestWay() {
        Game game(fromAbove(duck().solid("rock", {3, 0.5}, {2, 3})));
        game.click({6, 0});
        double distance = 0;
        for (int tick = 0; tick < 400; ++tick) {
            game.step();
            const EntityState& body = stateOf(game, "duck");
            distance += length(body.velocity) / 60;
            QVERIFY(!(Box{{3, 0.5}, {2.3, 3.3}}.contains(body.position)));
            QVERIFY(body.position.y < 0.1);
        }
        QVERIFY(length(stateOf(game, "duck").position - Vec2(6, 0)) < 1.0 / 16);
        // Past the two lower corners, 0.33 off them. A line of pixels is up to 8% longer.
        const double shortest = 2 * std::hypot(1.67, 1.33) + 2.66;
        QVERIFY(distance > shortest * 0.99 && distance < shortest * 1.08);
    }

    void itFindsItsWayOutOfABayAndStopsShortOfLand() {
        Game game(fromAbove(duck("'drift': 0, 'speed': 6")
                                .add("bay", {}, {4, 4},
                                     "'boundary': {'closed': false, 'points': "
                                     "[[-0.5, 0.5], [0.5, 0.5], [0.5, -0.5], [-0.5, -0.5]]}")
                                .add("isle", {8, 0}, {4, 4}, "'boundary': {}")));
        game.click({6.5, 0.5});
        run(game, 400);
        COMPARE_NEAR(stateOf(game, "duck").position.x, 6 - 0.25 - 1.0 / 16, 1.0 / 16);
        COMPARE_NEAR(stateOf(game, "duck").position.y, 0.5, 1.0 / 16);
    }

    void ducklingsTrailTheirMotherInALine() {
        Scenario pond = duck();
        for (int i = 0; i < 3; ++i)
            pond.add(QString("d%1").arg(i), {-1, i - 1.0}, {0.4, 0.4},
                     "'follower': {'clicks': false, 'target': 'duck', 'speed': 2.5, 'drift': 0}");
        Game game(fromAbove(pond));
        game.click({14, 0});
        run(game, 700);
        for (int i = 0; i < 3; ++i) {
            const Vec2 place = stateOf(game, "d" + std::to_string(i)).position;
            COMPARE_NEAR(place.x, 13 - i, 0.16 * (i + 1));
            COMPARE_NEAR(place.y, 0, 0.15);
        }
    }

    void fromAboveNothingFallsAndAPushedBallCoastsToRest() {
        const QString solid = "'collider': {'shape': 'circle'}";
        Game game(fromAbove(duck("'drift': 0", ", " + solid)
                                .add("ball", {2, 0}, {0.5, 0.5}, solid + ", 'mass': {}")));
        run(game, 30);
        QVERIFY(stateOf(game, "ball").position == Vec2(2, 0));
        game.click({3, 0});
        run(game, 100);
        const double speed = length(stateOf(game, "ball").velocity);
        QVERIFY(speed > 0.5);
        run(game, 60);
        COMPARE_NEAR(length(stateOf(game, "ball").velocity), speed * std::exp(-1.5), 1e-3);
    }

    void fromAboveWhatIsLowerIsInFront() {
        const auto colorAt = [](double y) {
            Game game(fromAbove(
                Scenario().add("a", {0, y}, {2, 2}, "'wiggle': {}").solid("b", {}, {2, 2})));
            return game.draw().row(90)[160];
        };
        QCOMPARE(colorAt(-0.25), 0xfff07f5a);
        QCOMPARE(colorAt(0.25), 0xff66768a);
    }

    void fromAboveAPlayerWalksInEightDirections() {
        Game game(fromAbove(Scenario().player({0, -0.75})));
        run(game, 60, {Action::Up, Action::Left});
        COMPARE_NEAR(playerOf(game).position.x, -6 / std::sqrt(2), 1e-3);
        COMPARE_NEAR(playerOf(game).position.y, 6 / std::sqrt(2), 1e-3);
    }

    void fromAboveAHazardThrowsItsVictimStraightAway() {
        Game game(fromAbove(Scenario()
                                .player({0, -0.75}, "'health': {}")
                                .add("thorn", {0, 1}, {1, 1}, "'hazard': {}")));
        run(game, 5);
        COMPARE_NEAR(playerOf(game).position.x, 0, 1e-6);
        QVERIFY(playerOf(game).position.y < -0.5);
    }

    void keysSteerAFollowerThatIsThePlayer() {
        Game game(fromAbove(duck("'drift': 0", ", 'mass': {}, 'player': {}")));
        run(game, 90, {Action::Up});
        run(game, 2);
        QCOMPARE(modeOf(game), FollowerMode::Idle);
        COMPARE_NEAR(stateOf(game, "duck").position.y, 2.5, 0.3);
        COMPARE_NEAR(stateOf(game, "duck").heading, pi / 2, 0.02);
    }
};

DABBLE_SUITE(FollowerTest);

} // namespace dabble::test

#include "follower_test.moc"
