#include "core/model/math/random.h"
#include "core/sim/player/moves_state.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace dabble::test {

class MovesTest : public QObject {
    Q_OBJECT

    using enum Action;

    /// The default jump: 2.5 high and 4.9 wide at 6 u/s.
    static constexpr double jumpSeconds = 4.9 / 6;

    static Scenario agile(const QString& moves, Vec2 feet = {}, const QString& more = {}) {
        return Scenario().player(feet, "'agility': {" + moves + "}" + more);
    }
    static double xOf(const Game& game) { return playerOf(game).position.x; }
    static Move moveOf(const Game& game) { return playerOf(game).activity.move; }

    /// Steps until `isOver`, for a minute at most, and returns the seconds that it took.
    static double secondsUntil(Game& game, std::initializer_list<Action> held,
                               const std::function<bool()>& isOver) {
        int ticks = 0;
        do
            run(game, 1, held);
        while (++ticks < 3600 && !isOver());
        return ticks * secondsPerTick;
    }
    static double riseToTop(Game& game, std::initializer_list<Action> held) {
        double top = feetOf(game);
        secondsUntil(game, held, [&] {
            return std::exchange(top, std::max(top, feetOf(game))) >= feetOf(game);
        });
        return top;
    }

private slots:
    void everyMoveIsOffByDefault() {
        Game game(agile({}).floor().solid("wall", {1.5, 1}, {1, 5}).project());
        for (int tick = 0; tick < 240; ++tick) {
            game.setInput({static_cast<std::uint64_t>(tick / 7 * 11 % 64) | 2});
            game.step();
            QCOMPARE(moveOf(game), Move::None);
            QVERIFY(feetOf(game) < 2.55);
        }
    }

    void eachAirJumpIsAFullJump() {
        for (const int count : {1, 3}) {
            Game game(agile(QString("'air_jumps': %1").arg(count)).floor().project());
            for (int landing = 0; landing < 2; ++landing) {
                run(game, 120);
                double top = 0;
                for (int press = 0; press < count + 2; ++press) {
                    top = std::max(top, riseToTop(game, {Jump}));
                    run(game, 1);
                }
                COMPARE_NEAR(top, 2.5 * (count + 1), 0.05 * (count + 1));
            }
        }
    }

    void aWallSlowsOnlyAFallerWhoPressesAgainstIt() {
        Game game(agile("'wall_slide': true, 'wall_slide_speed': 1.5", {0, 50})
                      .solid("wall", {0.9, 30}, {1, 60})
                      .project());
        run(game, 30, {Right});
        const double from = feetOf(game);
        run(game, 60, {Right});
        COMPARE_NEAR(from - feetOf(game), 1.5, 0.01);
        QCOMPARE(moveOf(game), Move::WallSlide);
        run(game, 30);
        COMPARE_NEAR(playerOf(game).velocity.y, -1.5 - 30 * 0.5, 0.1);
    }

    void iceGivesNoHold() {
        Game game(agile("'wall_slide': true, 'wall_jump': true", {0, 50})
                      .solid("wall", {0.9, 30}, {1, 60}, "'surface': {'kind': 'ice'}")
                      .project());
        run(game, 20, {Right});
        run(game, 10, {Right, Jump});
        COMPARE_NEAR(playerOf(game).velocity.y, -30 * 0.5, 0.1);
    }

    void aWallJumpGoesAsHighAndFarAsStated() {
        for (const auto& [height, distance] : {std::pair(2.5, 1.5), {4.0, 2.4}}) {
            Game game(
                agile(QString("'wall_jump': true, 'wall_jump_height': %1, 'wall_jump_distance': %2")
                          .arg(height)
                          .arg(distance),
                      {0, 50})
                    .solid("wall", {0.9, 30}, {1, 60})
                    .project());
            run(game, 20, {Right});
            const Vec2 from(xOf(game), feetOf(game));
            Vec2 most;
            for (int tick = 0; tick < 50; ++tick) {
                run(game, 1, {Right, Jump});
                most = {std::max(most.x, from.x - xOf(game)),
                        std::max(most.y, feetOf(game) - from.y)};
            }
            COMPARE_NEAR(most.x, distance, 0.06);
            COMPARE_NEAR(most.y, height, height * 0.02);
        }
    }

    void aDashCoversItsDistanceInItsTimeWithoutFalling() {
        for (const auto& [distance, seconds, height] :
             {std::tuple(3.0, 0.15, 0.0), {5.0, 0.5, 40.0}}) {
            Game game(
                agile(QString("'dash_distance': %1, 'dash_time': %2").arg(distance).arg(seconds),
                      {0, height})
                    .floor()
                    .project());
            run(game, 5, {Left});
            const Vec2 from(xOf(game), feetOf(game));
            COMPARE_NEAR(secondsUntil(game, {Boost}, [&] { return moveOf(game) != Move::Dash; }),
                         seconds + secondsPerTick, 1e-6);
            COMPARE_NEAR(from.x - xOf(game), distance, 0.01);
            COMPARE_NEAR(feetOf(game), from.y, 0.02);
        }
    }

    void dashesWaitForTheCooldownAndForALanding() {
        const auto distanceOfMashing = [](double height) {
            Game game(
                agile("'dash_distance': 2, 'dash_time': 0.1, 'dash_cooldown': 0.4, 'air_dashes': 2",
                      {0, height})
                    .floor()
                    .project());
            run(game, 3);
            for (int tick = 0; tick < 55; ++tick) {
                run(game, 1, {Boost});
                run(game, 1);
            }
            return xOf(game);
        };
        COMPARE_NEAR(distanceOfMashing(0), 2 * std::ceil(110 * secondsPerTick / 0.5), 0.02);
        COMPARE_NEAR(distanceOfMashing(200), 2 * 2, 0.02);
    }

    void aDashNeverPassesThroughAThinWall() {
        Game game(agile("'dash_distance': 30, 'dash_time': 0.02")
                      .floor()
                      .solid("wall", {4, 2}, {0.125, 4})
                      .project());
        run(game, 5);
        run(game, 40, {Boost});
        COMPARE_NEAR(xOf(game), 4 - 0.0625 - 0.375, 0.03);
    }

    void runningIsOnTheNamedActionAndWidensTheJump() {
        Game game(agile("'run_action': 'boost', 'run_speed': 9").floor().project());
        run(game, 10, {Right, Boost});
        QCOMPARE(moveOf(game), Move::Run);
        COMPARE_NEAR(playerOf(game).velocity.x, 9, 1e-3);
        const double from = xOf(game);
        secondsUntil(game, {Right, Boost, Jump}, [&] { return feetOf(game) < 0.03; });
        COMPARE_NEAR(xOf(game) - from, 9 * jumpSeconds, 0.2);
    }

    void aCroucherCrawlsUnderALowCeilingAndStaysDown() {
        Game game(agile("'crouch': true, 'crouch_height': 0.75, 'crouch_speed': 2")
                      .floor()
                      .solid("roof", {4, 1.5}, {4, 1})
                      .project());
        run(game, 40, {Right});
        const double from = xOf(game);
        COMPARE_NEAR(from, 2 - 0.375, 0.03);
        run(game, 60, {Right, Down});
        COMPARE_NEAR(xOf(game) - from, 2, 0.05);
        run(game, 20);
        QCOMPARE(moveOf(game), Move::Crouch);
        COMPARE_NEAR(game.cast().box(*game.cast().indexOf("p"), game.state()).size.y, 0.75, 1e-6);
        run(game, 120, {Right});
        QCOMPARE(moveOf(game), Move::None);
        COMPARE_NEAR(feetOf(game), 0, 0.03);
    }

    void glidingAndTheTopSpeedLimitAFall() {
        Game game(agile("'glide': true, 'glide_fall_speed': 1.25, 'top_fall_speed': 9", {0, 200})
                      .project());
        for (const auto& [glides, speed] : {std::pair(false, 9.0), {true, 1.25}}) {
            const Input held = glides ? Input().hold(Jump) : Input();
            game.setInput(held);
            game.seek(game.tick() + 30);
            const double from = feetOf(game);
            game.seek(game.tick() + 60);
            COMPARE_NEAR(from - feetOf(game), speed, 0.01);
            QCOMPARE(moveOf(game) == Move::Glide, glides);
        }
    }

    void aLedgeIsGrabbedAndClimbedInTheStatedTime() {
        for (const Action next : {Up, Down}) {
            Game game(agile("'ledge_grab': true, 'pull_up_time': 0.4")
                          .floor()
                          .solid("ledge", {3, 1.75}, {4, 3.5})
                          .project());
            run(game, 10);
            run(game, 90, {Right, Jump});
            QCOMPARE(moveOf(game), Move::Hang);
            COMPARE_NEAR(feetOf(game) + 1.5, 3.5, 0.03);
            if (next == Up)
                COMPARE_NEAR(secondsUntil(game, {Up}, [&] { return moveOf(game) != Move::PullUp; }),
                             0.4, 0.02);
            run(game, 60, {next});
            COMPARE_NEAR(feetOf(game), next == Up ? 3.5 : 0, 0.03);
        }
    }

    void accelerationAndBrakingTakeTheirTimes() {
        for (const bool inAir : {false, true}) {
            Game game(
                agile("'acceleration_time': 0.5, 'braking_time': 0.25, 'air_acceleration_time': 1, "
                      "'air_braking_time': 2, 'top_fall_speed': 1",
                      {0, inAir ? 90.0 : 0})
                    .floor()
                    .project());
            run(game, 5);
            COMPARE_NEAR(
                secondsUntil(game, {Right}, [&] { return playerOf(game).velocity.x > 5.999; }),
                inAir ? 1 : 0.5, 0.02);
            const double from = xOf(game);
            const double braking = inAir ? 2 : 0.25;
            COMPARE_NEAR(secondsUntil(game, {}, [&] { return playerOf(game).velocity.x < 0.001; }),
                         braking, 0.02);
            COMPARE_NEAR(xOf(game) - from, 6 * braking / 2, 0.06);
        }
    }

    void breathRunsOutHurtsAndComesBack() {
        Game game(
            agile("'breath': 2, 'drowning_interval': 0.5, 'breath_recovery': 1", {},
                  ", 'health': {'points': 9, 'stun': 0}")
                .floor()
                .add("pool", {0, 2}, {4, 4}, "'liquid': {'default_buoyancy': {'upthrust': 0}}")
                .project());
        const auto left = [&] {
            return *breathOf(game.cast(), game.state(), *game.cast().indexOf("p"));
        };
        run(game, 60);
        COMPARE_NEAR(left(), 1, 0.04);
        COMPARE_NEAR(secondsUntil(game, {}, [&] { return playerOf(game).damage > 0; }), 1, 0.04);
        COMPARE_NEAR(secondsUntil(game, {}, [&] { return playerOf(game).damage > 1; }), 0.5, 0.02);
        game.edit(withValue(game.cast().snapshot(), "pool", "transform.position", "[50, 2]"));
        COMPARE_NEAR(secondsUntil(game, {}, [&] { return left() >= 2; }), 1, 0.04);
    }

    void iceConveyorsAndSpringsActAsStatedOnEntitiesAndTiles() {
        for (const bool ofTiles : {false, true}) {
            const auto on = [&](const QString& surface) {
                Scenario scenario = agile({}).solid("crate", {-3, 0.5}, {1, 1}, "'mass': {}");
                if (!ofTiles)
                    return scenario.solid("floor", {0, -0.5}, {120, 1}, "'surface': " + surface)
                        .project();
                Project project =
                    scenario
                        .file("tilesets/t.json", "{'tiles': [{'id': 0, 'color': 'ffffffff', "
                                                 "'collision': 'solid', 'surface': " +
                                                     surface + "}]}")
                        .project();
                Layer layer{.name = "ground", .tilesets = {"t"}};
                for (int x = -60; x < 60; ++x)
                    layer.grid.set(x, 0, Cell(0));
                project.levels["main"].edit().layers = {layer};
                return project;
            };
            Game ice(on("{'kind': 'ice', 'slide_distance': 4}"));
            run(ice, 180, {Right});
            const double from = xOf(ice);
            run(ice, 180);
            COMPARE_NEAR(xOf(ice) - from, 4, 0.05);

            Game belt(on("{'kind': 'conveyor', 'speed': 2}"));
            run(belt, 60);
            COMPARE_NEAR(playerOf(belt).velocity.x, 2, 0.01);
            COMPARE_NEAR(stateOf(belt, "crate").velocity.x, 2, 0.05);
            run(belt, 10, {Left});
            COMPARE_NEAR(playerOf(belt).velocity.x, 2 - 6, 0.01);

            Game spring(on("{'kind': 'spring', 'height': 6}"));
            Vec2 tops;
            for (int tick = 0; tick < 200; ++tick) {
                run(spring, 1);
                tops = {std::max(tops.x, feetOf(spring)),
                        std::max(tops.y, stateOf(spring, "crate").position.y - 0.5)};
            }
            COMPARE_NEAR(tops.x, 6, 0.12);
            COMPARE_NEAR(tops.y, 6, 0.12);
        }
    }

    void aDashFollowsASlopeAndAMovingPlatform() {
        Game slope(agile("'dash_distance': 4", {0, 0.2})
                       .add("ramp", {}, {40, 20}, "'collider': {'shape': 'polygon'}")
                       .project());
        run(slope, 30);
        const double from = xOf(slope);
        run(slope, 15, {Boost});
        COMPARE_NEAR(feetOf(slope), (xOf(slope) + 0.375) / 2, 0.06);
        QVERIFY(xOf(slope) - from > 3.5);

        Game raft(agile("'dash_distance': 3")
                      .solid("raft", {0, -0.5}, {20, 1},
                             "'path': {'speed': 2, 'points': [[0, -0.5], [50, -0.5]]}")
                      .project());
        run(raft, 20);
        const double aboard = xOf(raft) - stateOf(raft, "raft").position.x;
        run(raft, 30, {Boost});
        COMPARE_NEAR(xOf(raft) - stateOf(raft, "raft").position.x - aboard, 3, 0.05);
    }

    void laddersAndWaterGiveAirJumpsBackAndOneWaysAreNoWalls() {
        for (const char* help : {"'ladder': {}", "'liquid': {}", "'collider': {'one_way': true}"}) {
            Game game(agile("'air_jumps': 1, 'wall_slide': true, 'wall_jump': true", {0, 20})
                          .add("help", {4, 10}, {2, 40}, help)
                          .project());
            run(game, 2);
            run(game, 5, {Jump});
            const auto used = [&] {
                return movesOf(game.cast(), game.state(), *game.cast().indexOf("p")).airJumps;
            };
            QCOMPARE(used(), 1);
            for (int tick = 0; tick < 45; ++tick) {
                run(game, 1, {Right, Up});
                QVERIFY(moveOf(game) != Move::WallSlide);
            }
            QCOMPARE(used(), QString(help).contains("one_way") ? 1 : 0);
        }
    }

    void rulesEmittersAndTheAnimatorKnowTheMove() {
        Project project =
            agile("'dash_distance': 3, 'dash_time': 0.5", {},
                  ", 'sprite': {'name': 'hero'}, 'emitters': [{'when': 'in_move', 'move': 'dash', "
                  "'spawn_rate': 200}], 'rules': ["
                  "{'when': 'move_began', 'move': 'dash', 'actions': [{'kind': 'add_to_variable', "
                  "'variable': 'n'}]},"
                  "{'when': 'tick', 'actions': [{'kind': 'set_variable', 'variable': 'm', "
                  "'amount': '=self.move'}]}]")
                .floor()
                .file("project.dabble", "{'variables': [{'name': 'n'}, {'name': 'm'}]}")
                .project();
        addTestSprite(project, "hero", 12, 24, 2);
        project.sprites["hero"].edit().sequences = {{.name = "idle", .steps = {{.frame = 0}}},
                                                    {.name = "dash", .steps = {{.frame = 1}}}};
        Game game(project);
        run(game, 10);
        QCOMPARE(game.effects().particleCount(), 0);
        const std::uint32_t standing = game.draw().row(90)[160];
        run(game, 20, {Boost});
        QCOMPARE(variableOf(game, "n"), 1);
        QCOMPARE(shownOf(game, "m"), "dash");
        QVERIFY(game.effects().particleCount() > 30);
        QVERIFY(game.draw().row(84)[160] != standing);
    }

    void allMovesTogetherStayOutOfWallsAndRewindExactly() {
        Scenario scenario =
            agile("'air_jumps': 1, 'wall_slide': true, 'wall_jump': true, 'dash_distance': 4, "
                  "'crouch': true, 'glide': true, 'ledge_grab': true,"
                  "'acceleration_time': 0.2, 'air_braking_time': 0.3, 'top_fall_speed': 14, "
                  "'breath': 900");
        scenario.floor()
            .solid("west", {-9, 10}, {2, 24})
            .solid("east", {9, 10}, {2, 24})
            .solid("roof", {0, 12}, {20, 2})
            .solid("ledge", {-5.5, 2.25}, {2, 2.5})
            .solid("ice", {6, 4}, {4, 1}, "'surface': {'kind': 'ice'}")
            .solid("spring", {2, 0.125}, {1, 0.25}, "'surface': {'kind': 'spring'}")
            .add("ladder", {-2, 4}, {1, 8}, "'ladder': {}")
            .add("plank", {0, 6}, {3, 0.25}, "'collider': {'one_way': true}")
            .add("pool", {6, 1}, {4, 2}, "'liquid': {}");
        std::set<Move> seen;
        for (std::uint64_t seed = 0; seed < 8; ++seed) {
            Game game(scenario.project());
            for (std::uint64_t burst = 0; burst < 200; ++burst) {
                const RandomKey key = RandomKey().with(seed).with(burst);
                game.setInput({static_cast<std::uint64_t>(key.fraction() * 64)});
                for (auto ticks = static_cast<int>(2 + key.with("length").fraction() * 25);
                     ticks > 0; --ticks) {
                    game.step();
                    seen.insert(moveOf(game));
                    const Bounds body =
                        game.cast().box(*game.cast().indexOf("p"), game.state()).bounds();
                    for (const char* id : {"floor", "west", "east", "roof", "ledge"})
                        QVERIFY2(game.cast()
                                         .box(*game.cast().indexOf(id), game.state())
                                         .bounds()
                                         .overlapArea(body) < 0.45,
                                 id);
                    QVERIFY(!playerOf(game).isDead());
                }
            }
            const SimState end = game.state();
            game.seek(end.tick / 3);
            game.seek(end.tick);
            QVERIFY(game.state() == end);
        }
        QCOMPARE(seen.size(), 10); // All of a player's but Run.
    }
};

DABBLE_SUITE(MovesTest);

} // namespace dabble::test

#include "moves_test.moc"
