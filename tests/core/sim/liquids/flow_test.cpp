#include "core/game/game_sounds.h"
#include "core/model/checks/check.h"
#include "core/sim/liquids/submersion.h"
#include "core/sim/player/moves_state.h"
#include "tests/support/scenarios.h"
#include "tests/support/seeded.h"
#include "tests/support/suite.h"
#include "tests/support/tanks.h"

namespace dabble::test {

class FlowTest : public QObject {
    Q_OBJECT

    /// Seeded caves of tiles and slopes, 24 by 14, in a closed box.
    static std::vector<std::string> caves(Seeded& random) {
        std::vector<std::string> rows(14, "#" + std::string(22, ' ') + "#");
        for (std::size_t y = 3; y < 13; ++y)
            for (std::size_t x = 1; x < 23; ++x)
                rows[y][x] = std::string_view("##/\\            ")[random.below(16)];
        rows.back() = std::string(24, '#');
        return rows;
    }

    static Project withCell(Project project, int x, int y, Cell cell) {
        project.levels["main"].edit().layers[0].edit().grid.set(x, -y - 1, cell);
        return project;
    }

private slots:
    void startsAsItsShapeLessWhatIsSolid() {
        Scenario level = tank(10);
        addBetween(level, "rock", {2, 0}, {4, 1.5});
        level.add("ramp", {7, 1}, {2, 2}, "'collider': {'shape': 'polygon'}");
        level.solid("crate", {5, 1}, {1, 1}, "'mass': {}");
        addBetween(level, "ledge", {8, 2}, {10, 2.5}, "'collider': {'one_way': true}");
        const Game game(pour(level, "water", {-0.5, -0.5}, {10.5, 3}).project());
        QCOMPARE(liquidOf(game).volume(), 10 * 3 - 2 * 1.5 - 2 * 2 / 2.0);
    }

    void aColumnSpreadsToItsLevelAndRests() {
        Scenario level = tank(16);
        Game game(pour(level, "water", {0, 0}, {4, 8}).project());
        QVERIFY(comesToRest(game, 20));
        for (const double x : {0.1, 8.0, 15.9})
            COMPARE_NEAR(levelAt(game, x), 4.0 * 8 / 16, 0.02);
        const std::vector<FlowStrip> still = game.state().flow.strips;
        run(game, 30);
        for (const FlowStrip& strip : still)
            if (!strip.content->layers.empty())
                QCOMPARE(game.state().flow.stripAt(strip.index * stripColumns)->content.get(),
                         strip.content.get());
    }

    void volumeIsConservedExactlyWhileTheWallsChange() {
        for (int seed = 0; seed < 4; ++seed) {
            Seeded random(seed);
            Scenario level;
            pour(level, "water", {1, 5}, {11, 13});
            pour(level, "oil", {14, 9}, {20, 13}, "'density': 0.8, 'viscosity': 0.3");
            addBetween(level, "west", {0, 14}, {1, 300});
            addBetween(level, "east", {23, 14}, {24, 300});
            level.solid("paddle", {5, 4}, {1.5, 0.5},
                        "'path': {'points': [[5, 4], [18, 7]], 'speed': 4}");
            Project project = withTiles(level.project(), caves(random));
            Game game(project);
            const std::array start{game.state().flow.volumeOf(0), game.state().flow.volumeOf(1)};
            for (int tick = 1; tick <= 400; ++tick) {
                if (tick % 10 == 0) {
                    const int x = 1 + int(random.below(22));
                    const int y = 1 + int(random.below(10));
                    game.edit(project =
                                  withCell(project, x, y, random.below(2) ? Cell(0) : Cell()));
                }
                game.step();
                QCOMPARE(game.state().flow.volumeOf(0), start[0]);
                QCOMPARE(game.state().flow.volumeOf(1), start[1]);
            }
        }
    }

    void everyCaveComesToRest() {
        for (int seed = 0; seed < 12; ++seed) {
            Seeded random(seed);
            Scenario level;
            Game game(withTiles(pour(level, "water", {1, 1}, {12, 13}).project(), caves(random)));
            QVERIFY2(comesToRest(game, 90), qPrintable(QString::number(seed)));
        }
    }

    void aSealedHollowThatIsFullIsStill() {
        Scenario level;
        Game game(withTiles(pour(level, "water", {}, {5, 6}).project(),
                            {"#####", "# ###", "#  ##", "#   #", "# ###", "#####"}));
        QVERIFY(comesToRest(game, 1));
    }

    void aUBendAScreenWideIsLevelWithinFiveSeconds() {
        Scenario level = tank(30);
        addBetween(level, "middle", {4, 1}, {26, 20});
        Game game(pour(level, "water", {0, 0}, {4, 16}).project());
        run(game, 5 * 60);
        // The pipe takes 22 of the 64 square units, and the two arms share the rest.
        for (int second = 5; second < 10; ++second, run(game, 60)) {
            COMPARE_NEAR(levelAt(game, 2), (64.0 - 22) / 8, 0.125);
            COMPARE_NEAR(levelAt(game, 28), (64.0 - 22) / 8, 0.125);
        }
        QVERIFY(game.state().flow.isAtRest());
    }

    void aTankEmptiesAsTorricelliSays_data() {
        QTest::addColumn<bool>("inFloor");
        QTest::addColumn<double>("hole");
        QTest::addColumn<double>("width");
        QTest::newRow("floor") << true << 1.0 << 10.0;
        QTest::newRow("small, in the floor") << true << 0.25 << 4.0;
        QTest::newRow("wall") << false << 1.0 << 10.0;
        QTest::newRow("large, in the wall") << false << 2.0 << 20.0;
        QTest::newRow("small, in the wall") << false << 0.5 << 8.0;
    }

    void aTankEmptiesAsTorricelliSays() {
        QFETCH(const bool, inFloor);
        QFETCH(const double, hole);
        QFETCH(const double, width);
        Scenario level;
        addBetween(level, "west", {-1, -1}, {0, 20});
        addBetween(level, "east", {width, inFloor ? -1 : hole}, {width + 1, 20});
        addBetween(level, "a", {0, -1}, {2, 0});
        addBetween(level, "b", {inFloor ? 2 + hole : 2, -1}, {width + (inFloor ? 0 : 1), 0});
        Game game(pour(level, "water", {0, 0}, {width, 8}).project());
        while (levelAt(game, 0.5) > 3 && game.tick() < 3000)
            game.step();
        // A dh/dt = -a sqrt(2 g h), with h above the hole's middle.
        const double middle = inFloor ? 0 : hole / 2;
        const double seconds =
            width / hole * std::sqrt(2 / 30.0) * (std::sqrt(8 - middle) - std::sqrt(3 - middle));
        COMPARE_NEAR(double(game.tick()) / 60 / seconds, 1, 0.15);
    }

    void aFloatingCrateRisesWithTheLevel() {
        Scenario level = tank(8);
        level.solid("crate", {2, 2}, {1, 1}, "'mass': {}");
        level.add("tap", {7, 0.5}, {1, 1}, "'inflow': {'liquid': 'water', 'rate': 4}");
        Game game(pour(level, "water", {0, 0}, {8, 2}).project());
        for (int second = 1; second <= 10; ++second) {
            run(game, 60);
            COMPARE_NEAR(liquidOf(game).volume(), 16 + 4 * second, 1e-3);
            // 0.3 of the crate is above the surface.
            if (second > 2)
                COMPARE_NEAR(stateOf(game, "crate").position.y, 2 + 0.5 * second - 0.2, 0.08);
        }
    }

    void drainsAndPumpsKeepToTheirRates() {
        Scenario level = tank(12);
        addBetween(level, "dam", {6, 0}, {7, 8});
        level.add("drain", {1, 0.25}, {1, 0.5}, "'drain': {'rate': 2}");
        level.add("pump", {5, 0.25}, {1, 0.5}, "'pump': {'rate': 1.5, 'outlet': [3, 6]}");
        level.rules("{'when': 'timer', 'interval': 2, 'actions': [{'kind': 'set_property', "
                    "'target': 'drain', 'property': 'drain.rate', 'value': [0]}, {'kind': "
                    "'set_property', 'target': 'pump', 'property': 'pump.rate', 'value': [0]}]}");
        Game game(pour(level, "water", {0, 0}, {6, 5}).project());
        run(game, 600);
        COMPARE_NEAR(liquidOf(game).volume(), 30 - 2 * 2, 0.05);
        COMPARE_NEAR(levelAt(game, 9), 1.5 * 2 / 5, 0.03);
        COMPARE_NEAR(levelAt(game, 3), (30 - 3.5 * 2) / 6, 0.03);
    }

    void erasingATileLetsItOutAndDisturbsNothingElse() {
        Scenario level;
        pour(level, "water", {1, 1}, {5, 4});
        pour(level, "other", {10, 1}, {13, 3.5});
        const Project project = withTiles(level.project(), {"#    #   #   #", "#    #   #   #",
                                                            "#    #   #   #", "##############"});
        Game game(project);
        QVERIFY(comesToRest(game, 1));
        const double other = levelAt(game, 10.1, "other");
        game.edit(withCell(project, 5, 1, {}));
        for (int tick = 0; tick < 600; ++tick) {
            game.step();
            QCOMPARE(levelAt(game, 10.1, "other"), other);
        }
        // The hole takes one square unit, and the two rooms are 7 wide together.
        COMPARE_NEAR(levelAt(game, 7.5), 1 + (12 - 1) / 7.0, 0.03);
    }

    void aRisingGateLetsItThrough() {
        Scenario level = tank(12.5);
        level.solid("gate", {6.25, 3}, {0.5, 6},
                    "'rules': [{'when': 'timer', 'once': true, 'actions': [{'kind': 'tween', "
                    "'property': 'transform.position', 'value': [6.25, 9], 'seconds': 2}]}]");
        Game game(pour(level, "water", {0, 0}, {6, 5}).project());
        run(game, 55);
        QCOMPARE(levelAt(game, 9), 0.0);
        run(game, 900);
        COMPARE_NEAR(levelAt(game, 9), 30 / 12.5, 0.03);
    }

    void aThinTiltedPlankIsWatertight() {
        Scenario level = tank(10);
        level.add("plank", {5, 3}, {0.05, 8}, "'collider': {}");
        Game game(withValue(pour(level, "water", {0, 0}, {3, 4}).project(), "plank",
                            "transform.rotation", "-0.3"));
        QVERIFY(comesToRest(game, 20));
        QCOMPARE(levelAt(game, 8), 0.0);
    }

    void liquidsLayerByDensity() {
        Scenario level = tank(8);
        pour(level, "oil", {0, 0}, {4, 2}, "'density': 0.8");
        Game game(pour(level, "water", {4, 0}, {8, 4}).project());
        QVERIFY(comesToRest(game, 60));
        for (const double x : {0.5, 7.5}) {
            COMPARE_NEAR(levelAt(game, x), 2, 0.15);
            COMPARE_NEAR(levelAt(game, x, "oil"), 3, 0.05);
            QCOMPARE(game.cast().idOf(liquidAt(game.cast(), game.state(), {x, 2.6})->liquid),
                     "oil");
        }
    }

    void aThickLiquidRunsMoreSlowly() {
        const auto frontAfterASecond = [](const char* viscosity) {
            Scenario level = tank(60);
            Game game(pour(level, "water", {0, 0}, {3, 3}, viscosity).project());
            run(game, 60);
            return liquidOf(game).bounds().max.x;
        };
        QVERIFY(frontAfterASecond("'viscosity': 0.6") - 3 < (frontAfterASecond("") - 3) / 2);
    }

    void lavaAndWaterMakeStoneAndSteam() {
        Scenario level = tank(6);
        level.file("prefabs/stone.json", "{'parts': [{'id': 'root', 'collider': {}}]}");
        pour(level, "lava", {0, 0}, {6, 2}, "'density': 3, 'reactions': [{'prefab': 'stone'}]");
        Game game(pour(level, "water", {0, 4}, {6, 5.5}).project());
        bool steamed = false;
        for (int tick = 0; tick < 600; ++tick) {
            game.step();
            for (const Landing& landing : game.events().landings)
                steamed = steamed || landing.steam.a > 0;
        }
        QVERIFY(steamed);
        // A crust across the pool keeps the rest of both apart.
        QCOMPARE(game.cast().withTag("stone").size(), 6U);
        for (const std::size_t stone : game.cast().withTag("stone"))
            QCOMPARE(game.state().entities[stone].position.y, 1.5);
        COMPARE_NEAR(liquidOf(game, "lava").volume(), 6, 0.3);
        QVERIFY(liquidOf(game).volume() > 7 && liquidOf(game).volume() < 9);
        QVERIFY(game.state().flow.isAtRest());
    }

    void itJoinsALiquidThatHasAFixedShape() {
        Scenario level = tank(10);
        addBetween(level, "sea", {0, 0}, {10, 2}, "'liquid': {}");
        Game game(pour(level, "water", {4, 6}, {6, 7}).project());
        QVERIFY(comesToRest(game, 3));
        QCOMPARE(liquidOf(game).volume(), 0.0);
    }

    void rulesSeeItRisePastAMark() {
        Scenario level = tank(4);
        level.add("tap", {3, 0.5}, {1, 1}, "'inflow': {'rate': 2}");
        level.add("low", {1, 0.5}, {1, 1},
                  "'rules': [{'when': 'liquid_rises', 'actions': [{'kind': 'add_to_variable', "
                  "'variable': 'early'}]}]");
        level.add(
            "mark", {1, 3}, {1, 1},
            "'rules': [{'when': 'liquid_rises', 'actions': [{'kind': 'add_to_variable', "
            "'variable': 'rises'}, {'kind': 'set_variable', 'variable': 'volume', 'amount': "
            "'=liquid_volume(other)'}, {'kind': 'set_variable', 'variable': 'level', 'amount': "
            "'=liquid_level(other)'}, {'kind': 'set_variable', 'variable': 'depth', 'amount': "
            "'=liquid_depth(entity(`low`))'}]}]");
        Game game(pour(level, "water", {0, 0}, {4, 1}).project());
        run(game, 600);
        QCOMPARE(problemsOf(game), "");
        QCOMPARE(variableOf(game, "early"), 0.0);
        QCOMPARE(variableOf(game, "rises"), 1.0);
        COMPARE_NEAR(variableOf(game, "volume"), 12, 0.3);
        COMPARE_NEAR(variableOf(game, "level"), 3, 0.15);
        COMPARE_NEAR(variableOf(game, "depth"), 2.5, 0.05);
    }

    void aPlayerSwimsHoldsBreathAndIsBurnt() {
        Scenario level = tank(12);
        addBetween(level, "roof", {0, 2}, {6, 20});
        level.player({2, 0.25}, "'agility': {'breath': 5}");
        Game game(pour(level, "water", {0, 0}, {12, 6}).project());
        run(game, 120);
        // Against the tunnel's roof, it is as deep as the open water is high.
        QCOMPARE(playerOf(game).player.stance, Stance::Suspended);
        COMPARE_NEAR(playerOf(game).surface, 6, 0.05);
        COMPARE_NEAR(*breathOf(game.cast(), game.state(), *game.cast().indexOf("p")), 3, 0.05);

        Scenario hot = tank(12);
        hot.player({10, 0});
        Game burning(pour(hot, "lava", {0, 0}, {2, 6}, "", "'hazard': {}").project());
        while (!playerOf(burning).isDead() && burning.tick() < 300)
            burning.step();
        QVERIFY(playerOf(burning).isDead());
        QVERIFY(levelAt(burning, 9.7, "lava") > 0.1);
    }

    void aPlayerWhoLandsInShallowWaterWades() {
        Scenario level = tank(30);
        Game game(pour(level.player({2, 3}), "water", {0, 0}, {30, 0.7}).project());
        run(game, 90, {Action::Right});
        QCOMPARE(playerOf(game).player.stance, Stance::Grounded);
        COMPARE_NEAR(playerOf(game).velocity.x, 6 * 0.5, 0.01);
    }

    void aRaftUnderAFallRidesTheSurface() {
        Scenario level = tank(6);
        level.solid("raft", {3, 1}, {3, 0.5}, "'mass': {}");
        level.add("tap", {3.2, 9}, {1, 1}, "'inflow': {'rate': 3}");
        Game game(pour(level, "water", {0, 0}, {6, 1}).project());
        run(game, 120);
        for (int tick = 0; tick < 200; ++tick) {
            game.step();
            COMPARE_NEAR(stateOf(game, "raft").velocity.y, 3 / 6.0, 0.4);
        }
    }

    void itsCurrentCarriesThings() {
        Scenario level = tank(40);
        level.add("tap", {0.5, 0.5}, {1, 1}, "'inflow': {'rate': 4}");
        level.add("drain", {39.5, 0.5}, {1, 1}, "'drain': {'rate': 4}");
        level.solid("crate", {8, 1.8}, {1, 1}, "'mass': {}");
        Game game(pour(level, "water", {0, 0}, {40, 2}).project());
        run(game, 480);
        const EntityState& crate = stateOf(game, "crate");
        COMPARE_NEAR(crate.velocity.x, 4 / levelAt(game, crate.position.x), 0.2);
    }

    void seekingIsExact() {
        Seeded random(9);
        Scenario level;
        pour(level, "water", {1, 5}, {11, 13}, "",
             "'emitters': [{'flow_streaks': true, 'spawn_rate': 1}]");
        pour(level, "lava", {14, 9}, {20, 13}, "'density': 3, 'reactions': [{'tile': 0}]");
        level.add("tap", {12, 13}, {1, 1}, "'inflow': {'liquid': 'water'}");
        level.add("eye", {12, 7}, {20, 11.25}, "'camera': {}");
        level.solid("crate", {6, 13}, {1, 1}, "'mass': {}");
        level.solid("paddle", {5, 4}, {1.5, 0.5}, "'path': {'points': [[5, 4], [18, 7]]}");
        const Project project = withTiles(level.project(), caves(random));
        Game game(project);
        std::map<std::int64_t, std::pair<std::uint64_t, Canvas>> seen;
        for (int tick = 1; tick <= 500; ++tick) {
            if (tick == 200)
                game.edit(withCell(project, 3, 1, Cell(0)));
            game.step();
            if (tick % 70 == 0)
                seen[tick] = {game.state().hash(), game.draw()};
        }
        for (auto moment = seen.rbegin(); moment != seen.rend(); ++moment) {
            game.seek(moment->first);
            QCOMPARE(game.state().hash(), moment->second.first);
            QVERIFY(game.draw() == moment->second.second);
        }
    }

    void stillWaterCostsACheckpointLittle() {
        Scenario level = tank(128);
        const std::size_t dry = Game(level.project()).state().byteSize();
        Game game(pour(level, "water", {0, 0}, {128, 16}).project());
        const std::size_t fresh = game.state().byteSize() - dry;
        run(game, 3 * checkpointTicks);
        QVERIFY(game.state().byteSize() - dry < fresh / 20);
    }

    void itIsHeardOnlyWhileItMoves() {
        Scenario level = tank(8);
        Game game(pour(level, "water", {0, 2}, {2, 5}).project());
        run(game, 20);
        QCOMPARE(soundscapeOf(game.cast(), game.state()).loops.size(), 1U);
        QVERIFY(comesToRest(game, 20));
        QVERIFY(soundscapeOf(game.cast(), game.state()).loops.empty());
    }

    void checkSaysWhyNothingFlows() {
        Scenario level;
        level.add("tap", {}, {1, 1}, "'inflow': {}");
        QCOMPARE(checkProject(level.project()).at(0).place, "tap.inflow");
        Project project = pour(level, "water", {}, {1, 1}).project();
        QVERIFY(checkProject(project).empty());
        project.levels["main"].edit().topDown = true;
        QCOMPARE(checkProject(project).at(0).place, "water.liquid.flows");
    }
};

DABBLE_SUITE(FlowTest);

} // namespace dabble::test

#include "flow_test.moc"
