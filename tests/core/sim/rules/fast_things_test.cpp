#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace dabble::test {

class FastThingsTest : public QObject {
    Q_OBJECT

    static QString counting(const QString& when, const QString& tag) {
        return QString("{'when': '%1', 'tag': '%2', 'actions': [{'kind': 'add_to_variable', "
                       "'variable': '%1'}]}")
            .arg(when, tag);
    }

    /// A level without gravity, in which a tiny shot leaves x = `from` to the right.
    static Game shooting(Scenario level, const QString& shot, double from, double speed) {
        Project project =
            level
                .file("prefabs/shot.json",
                      "{'parts': [{'id': 'root', 'transform': {'size': [0.1, 0.1]}" + shot + "}]}")
                .add("gun", {from, 0}, {1, 1},
                     QString("'rules': [{'when': 'start', 'actions': [{'kind': 'spawn', 'prefab': "
                             "'shot', 'velocity': [%1, 0]}]}]")
                         .arg(speed))
                .project();
        project.levels.at("main").edit().gravity = {};
        return Game(project);
    }

    /// Starts that put a shot at every phase of a step, and right at the target.
    static std::vector<double> starts() {
        std::vector<double> all{-0.02, -0.3};
        for (int i = 0; i < 12; ++i)
            all.push_back(-5 - i * 0.14);
        return all;
    }

private slots:
    void aShotEntersAndLeavesAThinTriggerOnce() {
        for (const double speed : {12, 60, 100}) {
            for (const double from : starts()) {
                Game game = shooting(Scenario().add("thin", {}, {0.05, 1},
                                                    "'rules': [" + counting("enter", "shot") + "," +
                                                        counting("leave", "shot") + "]"),
                                     "", from, speed);
                run(game, 60);
                QCOMPARE(game.state().session.variables, (Variables{{"enter", 1}, {"leave", 1}}));
            }
        }
    }

    void aFastTriggerNoticesWhatItPasses() {
        Game game(Scenario()
                      .add("post", {33.3, 0}, {0.05, 1}, {})
                      .add("dart", {}, {0.1, 0.1},
                           "'path': {'speed': 1000, 'points': [[0, 0], [900, 0]]}, 'rules': [" +
                               counting("enter", "post") + "]")
                      .project());
        run(game, 50);
        QCOMPARE(variableOf(game, "enter"), 1.0);
    }

    void aSpentShotHurtsOnlyTheFirstVictimBeforeAWall() {
        const QString victim = "'tags': {'names': ['foe']}, 'health': {}";
        for (const double from : starts()) {
            Game game = shooting(Scenario()
                                     .add("b", {}, {0.05, 1}, victim)
                                     .add("a", {0.3, 0}, {0.05, 1}, victim)
                                     .solid("wall", {0.6, 0}, {0.05, 9}),
                                 ", 'hazard': {'tag': 'foe', 'spent': true}", from, 100);
            run(game, 30);
            QCOMPARE(stateOf(game, "b").damage, 1.0);
            QCOMPARE(stateOf(game, "a").damage, 0.0);
            QVERIFY(game.cast().launched.empty());
        }
    }

    void aWallShieldsWhatIsBehindItButNotWhatIsInFront() {
        for (const double from : starts()) {
            Game game = shooting(
                Scenario()
                    .add("wire", {}, {0.05, 1}, "'rules': [" + counting("enter", "shot") + "]")
                    .solid("wall", {0.3, 0}, {0.05, 9})
                    .add("foe", {0.6, 0}, {0.05, 1}, "'health': {}"),
                ", 'hazard': {'tag': 'foe', 'spent': true}", from, 100);
            run(game, 30);
            QCOMPARE(variableOf(game, "enter"), 1.0);
            QCOMPARE(stateOf(game, "foe").damage, 0.0);
        }
    }

    void aFallingPlayerTouchesAThinHazardAndAThinCheckpoint() {
        for (int i = 0; i < 8; ++i) {
            Game game(Scenario()
                          .floor()
                          .player({0, 300 + i * 0.25}, "'health': {'invulnerability': 9}")
                          .add("flag", {0, 40}, {3, 0.05}, "'checkpoint': {}")
                          .add("wire", {0, 20}, {3, 0.05}, "'hazard': {}")
                          .project());
            run(game, 300);
            QCOMPARE(playerOf(game).damage, 1.0);
            QVERIFY(stateOf(game, "flag").reached);
        }
    }

    void aFastBodyHitsAThinBody() {
        for (const char* shot : {", 'collider': {}, 'mass': {}", ", 'collider': {}"}) {
            for (const double from : starts()) {
                if (from > -1)
                    continue;
                Game game = shooting(Scenario().solid("plank", {}, {0.1, 1},
                                                      "'mass': {}, 'rules': [" +
                                                          counting("collision", "shot") + "]"),
                                     shot, from, 100);
                run(game, 10);
                QVERIFY(variableOf(game, "collision") >= 1);
                // Equal masses share the speed, and a shot without mass keeps its own.
                QVERIFY(stateOf(game, "plank").velocity.x > 49);
            }
        }
    }

    void aBounceIsACollisionOnAnyTick() {
        // The ball meets the wall on each of the ticks round the first rebuild of the world.
        for (int tick = checkpointTicks - 3; tick <= checkpointTicks + 2; ++tick) {
            Game game = shooting(
                Scenario().solid("wall", {}, {0.1, 9},
                                 "'rules': [" + counting("collision", "shot") + "]"),
                ", 'collider': {'shape': 'circle', 'bounce': 1}, 'mass': {}", 0.4 - tick, 60);
            run(game, 140);
            QCOMPARE(variableOf(game, "collision"), 1.0);
        }
    }

    void aTeleportPassesThroughNothing() {
        Game game(Scenario()
                      .floor()
                      .player({})
                      .add("door", {0, 1}, {1, 2}, "'door': {'target': 'exit'}")
                      .add("exit", {20, 1}, {1, 2}, {})
                      .add("fire", {10, 1}, {1, 2},
                           "'hazard': {}, 'rules': [" + counting("enter", "") + "]")
                      .project());
        run(game, 5);
        run(game, 5, {Action::Up});
        COMPARE_NEAR(playerOf(game).position.x, 20, 0.01);
        QVERIFY(!playerOf(game).isDead() && variableOf(game, "enter") == 0);
    }
};

DABBLE_SUITE(FastThingsTest);

} // namespace dabble::test

#include "fast_things_test.moc"
