#include "core/model/io/json_reader.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace dabble::test {

class ActionsTest : public QObject {
    Q_OBJECT

    static QString on(const QString& when, const QString& actions, const QString& more = {}) {
        return "{'when': '" + when + "', " + (more.isEmpty() ? "" : more + ", ") + "'actions': [" +
               actions + "]}";
    }

    static QString adding(const QString& variable, const QString& amount = "1") {
        return "{'kind': 'add_to_variable', 'variable': '" + variable + "', 'amount': " + amount +
               "}";
    }

private slots:
    void anActionIsHeldAndReleased() {
        Game game(Scenario()
                      .rules(on("action_held", adding("held")) + "," +
                             on("action_released", adding("released")) + "," +
                             on("tick", adding("ticks")))
                      .project());
        run(game, 7, {Action::Jump});
        run(game, 5);
        QVERIFY(variableOf(game, "held") == 7 && variableOf(game, "released") == 1 &&
                variableOf(game, "ticks") == 12);
    }

    void aConditionFiresEachTimeThatItBecomesTrue() {
        Game game(Scenario()
                      .rules(on("condition", adding("n"),
                                "'conditions': [{'expression': 'ticks % 10 >= 5'}]"))
                      .project());
        run(game, 41);
        QCOMPARE(variableOf(game, "n"), 4.0);
    }

    void aShotLeavesTheView() {
        Project project =
            Scenario()
                .rules(on("start", "{'kind': 'set_velocity', 'velocity': [6, 0]}") + "," +
                       on("leave_view",
                          "{'kind': 'set_variable', 'variable': 'x', 'amount': '=self.x'}"))
                .project();
        Game game(project);
        run(game, 600);
        const double edge = project.settings.canvas.x / 2.0 / project.settings.pixelsPerUnit;
        COMPARE_NEAR(variableOf(game, "x"), edge + 0.5, 0.11);
    }

    void aSequenceIsPlayedToItsEnd() {
        Project project =
            Scenario()
                .add("e", {}, {1, 1},
                     "'sprite': {'name': 'art', 'sequence': 'idle'}, 'rules': [" +
                         on("input_action", "{'kind': 'play_sequence', 'sequence': 'swing'}") +
                         "," +
                         on("sequence_end",
                            "{'kind': 'set_variable', 'variable': 'at', 'amount': '=ticks'}",
                            "'sequence': 'swing'") +
                         "," +
                         on("tick", "{'kind': 'set_variable', 'variable': 'now', 'amount': "
                                    "'=self.sequence'}") +
                         "]")
                .project();
        addTestSprite(project, "art", 4, 4, 3);
        assignJson(
            Slot::of(project.sprites.at("art").edit()), "sequences",
            R"([{"name": "idle", "steps": [{"frame": 0}]}, {"name": "swing", "steps": [{"frame": 1, "duration": 0.25}, {"frame": 2, "duration": 0.25}]}])");
        Game game(project);
        run(game, 10);
        run(game, 20, {Action::Jump});
        QCOMPARE(shownOf(game, "now"), "swing");
        run(game, 100);
        COMPARE_NEAR(variableOf(game, "at"), 10 + 30, 1);
        QCOMPARE(shownOf(game, "now"), "idle");
    }

    void aMessageArrivesInTheSameStepWithItsSender() {
        const QString listens =
            "'rules': [" +
            on("message", adding("sum", "'=self.x + other.x'"), "'message': 'ping'") + "]";
        const auto sum = [&](const QString& more) {
            Game game(Scenario()
                          .add("a", {1, 0}, {1, 1}, listens)
                          .add("b", {10, 0}, {1, 1}, listens)
                          .add("m", {100, 0}, {1, 1},
                               "'rules': [" +
                                   on("start",
                                      "{'kind': 'send_message', 'message': 'ping'" + more + "}") +
                                   "]")
                          .project());
            run(game, 1);
            return variableOf(game, "sum");
        };
        QCOMPARE(sum(""), 211.0);
        QCOMPARE(sum(", 'receiver': 'b'"), 110.0);
    }

    void loopsThatNeverEndAreStopped() {
        const QString repeat = "{'kind': 'repeat', 'times': 100000, 'actions': [%1]}";
        for (const QString& rule :
             {on("start", repeat.arg(repeat.arg(adding("n")))),
              on("start", "{'kind': 'send_message', 'message': 'm'}") + "," +
                  on("message", "{'kind': 'send_message', 'message': 'm'}", "'message': 'm'")}) {
            Game game(Scenario().rules(rule + "," + on("tick", adding("ticks"))).project());
            run(game, 3);
            VERIFY_CONTAINS(problemsOf(game), "so it was stopped");
            QCOMPARE(variableOf(game, "ticks"), 3.0);
        }
    }

    void aPushAddsToTheVelocity() {
        Game game(Scenario()
                      .solid("ball", {}, {1, 1},
                             "'mass': {}, 'rules': [" +
                                 on("start", "{'kind': 'set_velocity', 'velocity': [2, 0]}, "
                                             "{'kind': 'push', 'velocity': [3, 0]}") +
                                 "]")
                      .project());
        run(game, 2);
        COMPARE_NEAR(stateOf(game, "ball").velocity.x, 5, 0.05);
    }

    void aSpringThrowsThePlayerAsHighAsItsSpeedSays() {
        const Project project =
            Scenario()
                .floor()
                .player({}, "'agility': {}, 'rules': [" +
                                on("input_action", "{'kind': 'push', 'velocity': [0, 15]}",
                                   "'action': 'boost'") +
                                "]")
                .project();
        Game game(project);
        run(game, 10);
        double highest = 0;
        for (int i = 0; i < 120; ++i) {
            run(game, 1, {Action::Boost});
            highest = std::max(highest, feetOf(game));
        }
        COMPARE_NEAR(highest, 15.0 * 15 / (2 * -project.levels.at("main")->gravity.y), 0.15);
    }

    void movingTowardsArrivesAndStays() {
        Game game(Scenario()
                      .add("goal", {3, 4}, {1, 1}, "")
                      .rules(on("tick", "{'kind': 'move_towards', 'towards': 'goal', 'speed': 5}"))
                      .project());
        run(game, 30);
        COMPARE_NEAR(length(stateOf(game, "r").position - Vec2(1.5, 2)), 0, 0.09);
        run(game, 60);
        COMPARE_NEAR(length(stateOf(game, "r").position - Vec2(3, 4)), 0, 1e-6);
    }

    void anAimedGunShootsAtItsMark() {
        Game game(
            Scenario()
                .file("prefabs/shot.json", "{'parts': [{'id': 'root'}]}")
                .add("mark", {-6, 8}, {1, 1}, "")
                .rules(on("start",
                          "{'kind': 'aim', 'towards': 'mark'}, {'kind': 'spawn', 'prefab': 'shot', "
                          "'velocity': [10, 0]},"
                          "{'kind': 'set_variable', 'variable': 'spawned.power', 'amount': 4},"
                          "{'kind': 'set_variable', 'variable': 'power', 'amount': "
                          "'=spawned.vars.power'},"
                          "{'kind': 'set_property', 'target': '.spawned', 'property': "
                          "'transform.z', 'value': [3]}"))
                .project());
        run(game, 2);
        QCOMPARE(problemsOf(game), "");
        COMPARE_NEAR(length(stateOf(game, ".shot.1").velocity - Vec2(-6, 8)), 0, 1e-9);
        QCOMPARE(variableOf(game, "power"), 4.0);
        QCOMPARE(game.cast()[*game.cast().indexOf(".shot.1")].transform.z, 3);
    }

    void aTurnedShotPointsTheWayThatItFlies() {
        Game game(
            Scenario()
                .file("prefabs/shot.json", "{'parts': [{'id': 'root'}]}")
                .rules(on("start",
                          "{'kind': 'spawn', 'prefab': 'shot', 'velocity': [-3, 3], 'turned': "
                          "true}, {'kind': 'spawn', 'prefab': 'shot', 'velocity': [-3, 3]}"))
                .project());
        run(game, 130);
        COMPARE_NEAR(stateOf(game, ".shot.1").rotation, 3 * pi / 4, 1e-9);
        QVERIFY(stateOf(game, ".shot.2").rotation == 0);
        COMPARE_NEAR(length(stateOf(game, ".shot.1").position - stateOf(game, ".shot.2").position),
                     0, 1e-9);
    }

    void aTweenTakesItsTimeAndTheRuleWaits() {
        Game game(Scenario()
                      .rules(on("start", "{'kind': 'tween', 'property': 'transform.size', 'value': "
                                         "[5, 3], 'seconds': 1, 'easing': 'linear'}," +
                                             adding("done")))
                      .project());
        run(game, 30);
        COMPARE_NEAR(length(game.cast()[0].transform.size - Vec2(3, 2)), 0, 1e-9);
        QCOMPARE(variableOf(game, "done"), 0.0);
        run(game, 31);
        QVERIFY(game.cast()[0].transform.size == Vec2(5, 3) && variableOf(game, "done") == 1);
    }

    void aBurstGivesOffThatManyParticles() {
        Game game(Scenario()
                      .add("e", {}, {1, 1},
                           "'emitters': [{'rate': 0}], 'rules': [" +
                               on("start", "{'kind': 'burst', 'count': '=6 * 7'}") + "]")
                      .project());
        run(game, 2);
        QCOMPARE(game.effects().particleCount(), 42U);
    }

    void aTileThatIsSetIsSolidAndIsDrawn() {
        Project project =
            Scenario()
                .file("tilesets/rock.json",
                      "{'sprite': 'art', 'tiles': [{'id': 0, 'collision': 'solid'}]}")
                .player({0.5, 3}, "'agility': {}")
                .rules(on("start", "{'kind': 'set_tile', 'position': [0.5, 0.5], 'tile': 0}") +
                       "," +
                       on("input_action", "{'kind': 'set_tile', 'position': [0.5, 0.5]}",
                          "'action': 'boost'") +
                       "," +
                       on("tick", "{'kind': 'set_variable', 'variable': 'tile', 'amount': "
                                  "'=tile(0.1, 0.9) or -1'}"))
                .project();
        addTestSprite(project, "art", 16, 16, 1);
        project.levels.at("main").edit().layers.emplace_back(
            Layer{.name = "ground", .kind = LayerKind::Tiles, .tilesets = {"rock"}});
        Game game(project);
        run(game, 60);
        COMPARE_NEAR(feetOf(game), 1, 0.03);
        QCOMPARE(variableOf(game, "tile"), 0.0);
        const Canvas withTile = game.draw();
        run(game, 1, {Action::Boost});
        QVERIFY(!(game.draw() == withTile));
        run(game, 30);
        QVERIFY(feetOf(game) < 0 && variableOf(game, "tile") == -1);
        game.seek(60);
        QVERIFY(game.draw() == withTile);
    }

    void zoomingInDoublesWhatIsShown() {
        Project project =
            Scenario()
                .add("e", {}, {1, 1},
                     "'sprite': {'name': 'art'}, 'rules': [" +
                         on("input_action", "{'kind': 'zoom', 'factor': 2, 'seconds': 0.25}") + "]")
                .project();
        addTestSprite(project, "art", 16, 16, 1);
        Game game(project);
        const auto covered = [&] {
            const Canvas& picture = game.draw();
            std::ptrdiff_t count = 0;
            for (int y = 0; y < picture.height(); ++y)
                count +=
                    picture.width() -
                    std::count(picture.row(y), picture.row(y) + picture.width(), *picture.row(0));
            return count;
        };
        QCOMPARE(covered(), 255);
        run(game, 20, {Action::Jump});
        QCOMPARE(covered(), 4 * 255);
    }

    void aRuleIsSwitchedByItsLabel() {
        Game game(Scenario()
                      .rules(on("tick", adding("n"), "'label': 'count', 'enabled': false") + "," +
                             on("input_action",
                                "{'kind': 'switch_rule', 'rule': 'count', 'switching': 'over'}"))
                      .project());
        run(game, 5);
        run(game, 9, {Action::Jump});
        run(game, 1);
        run(game, 5, {Action::Jump});
        QCOMPARE(variableOf(game, "n"), 10.0);
    }

    void blocksNestAndWait() {
        Game game(
            Scenario()
                .rules(on("start",
                          "{'kind': 'repeat', 'times': '=2 + 3', 'actions': [" + adding("laps") +
                              ", {'kind': 'if', 'conditions': [{'expression': 'vars.laps % 2 == "
                              "0'}], 'actions': [" +
                              adding("even") + ", {'kind': 'wait', 'seconds': 1}], 'otherwise': [" +
                              adding("odd") + "]}]}," + adding("after")))
                .project());
        run(game, 90);
        QVERIFY(variableOf(game, "laps") == 4 && variableOf(game, "after") == 0);
        run(game, 40);
        QVERIFY(variableOf(game, "even") == 2 && variableOf(game, "odd") == 3 &&
                variableOf(game, "after") == 1);
    }

    void oneOfSeveralIsPickedEvenly() {
        Game game(Scenario()
                      .rules(on("tick", "{'kind': 'random', 'actions': [" + adding("a") + "," +
                                            adding("b") + "," + adding("c") + "]}"))
                      .project());
        run(game, 3000);
        QCOMPARE(variableOf(game, "a") + variableOf(game, "b") + variableOf(game, "c"), 3000.0);
        for (const char* name : {"a", "b", "c"})
            COMPARE_NEAR(variableOf(game, name), 1000, 4 * std::sqrt(3000 * 2.0 / 9));
    }

    void forEachPassesOverWhatHasGoneMeanwhile() {
        Scenario level;
        for (const int x : {1, 10, 100})
            level.add("bat" + QString::number(x), {double(x), 0}, {1, 1},
                      "'tags': {'names': ['bat']}");
        Game game(level
                      .rules(on("start", "{'kind': 'for_each', 'tag': 'bat', 'actions': [" +
                                             adding("sum", "'=other.x'") +
                                             ", {'kind': 'remove', 'target': 'bat10'}]}"))
                      .project());
        run(game, 1);
        QCOMPARE(variableOf(game, "sum"), 101.0);
    }

    void theLogSaysWhichConditionStoppedARule() {
        Game game(
            Scenario()
                .rules(on("input_action", adding("n"),
                          "'conditions': [{'expression': 'true'}, {'expression': 'ticks > 5'}]"))
                .project());
        run(game, 3, {Action::Jump});
        const auto log = [&] { return game.state().levelState.log.at({"r", 0}); };
        QVERIFY(!log().firedAt && log().refusal == Refusal::Condition && log().condition == 1);
        run(game, 7);
        run(game, 1, {Action::Jump});
        QCOMPARE(log().firedAt, 10);
    }
};

DABBLE_SUITE(ActionsTest);

} // namespace dabble::test

#include "actions_test.moc"
