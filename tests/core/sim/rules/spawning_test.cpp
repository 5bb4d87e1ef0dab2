#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace dabble::test {

class SpawningTest : public QObject {
    Q_OBJECT

    static QString spawning(const QString& when, const QString& more = {}, int times = 1) {
        const QString spawn = "{'kind': 'spawn', 'prefab': 'shot'" + more + "}";
        return "{" + when + ", 'actions': [" + QStringList(times, spawn).join(',') + "]}";
    }

    static Scenario withShot(const QString& components = {}) {
        return Scenario().file("prefabs/shot.json",
                               "{'parts': [{'id': 'root', 'transform': {'size': [0.25, 0.25]}" +
                                   components + "}]}");
    }

    static Game diverShooting(const QString& rules, const QString& gun = {}) {
        return Game(
            withShot()
                .water(40)
                .player({0, 20}, "'agility': {}, 'rules': [" + rules + "]")
                .add("gun", {0.5, 20.75}, {0.5, 0.5}, "'parent': 'p', 'rules': [" + gun + "]")
                .project());
    }

private slots:
    void anEntityKeepsItsSlotAndAFreedSlotIsTakenAgain() {
        Game game(withShot()
                      .add("a", {}, {1, 1},
                           "'rules': [{'when': 'start', 'actions': [{'kind': 'remove'}]}]")
                      .rules(spawning("'when': 'timer', 'interval': 0", ", 'lifetime': 0.5"))
                      .project());
        run(game, 10);
        const auto slot = game.cast().indexOf(".shot.10");
        run(game, 25);
        QCOMPARE(game.cast().indexOf(".shot.10"), slot);
        QCOMPARE(game.cast()[*slot].id, ".shot.10");
        QCOMPARE(game.cast()[*slot].prefab, "shot");
        QVERIFY(game.cast().isVacant(0) && game.cast()[0].id.empty() && !game.cast().indexOf("a"));
        QCOMPARE(game.cast().indexOf("r"), 1U);
        run(game, 600);
        QCOMPARE(game.cast().launched.size(), 30U);
        QCOMPARE(game.cast().size(), 2U + 31U);
    }

    void rulesRunInTheOrderOfIds() {
        // Each appends its digit to `order`. A spawned id begins with a dot.
        const auto appending = [](int digit) {
            QStringList actions(
                2,
                "{'kind': 'add_to_variable', 'variable': 'order', 'amount': 0, 'plus': 'order'}");
            actions += QString("{'kind': 'add_to_variable', 'variable': 'order', 'amount': %1}")
                           .arg(digit);
            return "'rules': [{'when': 'input_action', 'actions': [" + actions.join(',') + "]}]";
        };
        Game game(withShot(", " + appending(2))
                      .add("a", {}, {1, 1}, appending(3))
                      .add("-", {}, {1, 1}, appending(1))
                      .rules(spawning("'when': 'start'"))
                      .project());
        run(game, 2);
        run(game, 1, {Action::Jump});
        QCOMPARE(variableOf(game, "order"), 1.0 * 16 + 2 * 4 + 3);
    }

    void pastTheLimitARulesOldestGoFirst() {
        Game game(
            withShot()
                .add("once", {}, {1, 1}, "'rules': [" + spawning("'when': 'start'") + "]")
                .add("late", {}, {1, 1}, "'rules': [" + spawning("'when': 'input_action'") + "]")
                .rules(spawning("'when': 'timer', 'interval': 0", {}, 1000))
                .project());
        run(game, 19);
        QVERIFY(game.problems().empty());
        run(game, 2);
        QCOMPARE(game.cast().launched.size(), maxSpawned);
        QVERIFY(game.cast().indexOf(".shot.1") && !game.cast().indexOf(".shot.1002") &&
                game.cast().indexOf(".shot.1003") && game.cast().indexOf(".shot.21001"));
        QCOMPARE(game.problems().size(), 1U);
        VERIFY_CONTAINS(game.problems()[0].text(), "levels/main.json: r.rules.0");
        // A rule that has spawned nothing yet takes its room from the fullest.
        run(game, 1, {Action::Jump});
        QVERIFY(game.cast().indexOf(".shot.1") && game.cast().indexOf(".shot.21002"));
    }

    void spawnedEntitiesFollowEditsOfTheirPrefab() {
        Project project =
            withShot().rules(spawning("'when': 'start'", ", 'velocity': [6, 0]")).project();
        Game game(project);
        run(game, 30);
        project.prefabs.at("shot").edit().parts[0].edit().transform.size = {2, 2};
        game.edit(project);
        run(game, 30);
        QCOMPARE(game.cast().box(1, game.state()).size, Vec2(2, 2));
        COMPARE_NEAR(stateOf(game, ".shot.1").position.x, 6, 1e-9);
        project.prefabs.clear();
        game.edit(project);
        QCOMPARE(game.cast()[1].transform.size, Vec2(2, 2));
    }

    void aRuleGoesOnFromWhereItsEntityWasRemoved() {
        Game game(withShot()
                      .add("bomb", {}, {1, 1},
                           "'path': {'speed': 6, 'points': [[0, 0], [90, 0]]}, 'rules': [{'when': "
                           "'start', 'actions': [{'kind': 'wait', 'seconds': 2}, {'kind': 'spawn', "
                           "'prefab': 'shot'}]}]")
                      .rules("{'when': 'start', 'actions': [{'kind': 'wait', 'seconds': 1}, "
                             "{'kind': 'remove', 'target': 'bomb'}]}")
                      .project());
        run(game, 130);
        COMPARE_NEAR(stateOf(game, ".shot.1").position.x, 6, 1e-9);
    }

    void settingAPositionMovesTheEntityEachTimeAndItsPartsWithIt() {
        Game game(Scenario()
                      .floor()
                      .player({})
                      .add("hat", {0, 2}, {1, 1}, "'parent': 'p'")
                      .rules("{'when': 'input_action', 'action': 'boost', 'actions': [{'kind': "
                             "'set_property', 'target': 'p', 'property': 'transform.position', "
                             "'value': [20, 0.75]}]}")
                      .project());
        for (int turn = 0; turn < 2; ++turn) {
            run(game, 30, {Action::Left});
            run(game, 1, {Action::Boost});
            COMPARE_NEAR(playerOf(game).position.x, 20, 1e-6);
            COMPARE_NEAR(length(stateOf(game, "hat").position - Vec2(20, 2)), 0, 0.01);
        }
    }

    void aDiversShotLeavesTheWayThatTheDiverIsHeading() {
        const QString rule = spawning("'when': 'input_action'", ", 'velocity': [10, 0]");
        for (const auto& [held, way] : {std::pair(Action::Right, Vec2(1, 0)),
                                        {Action::Left, Vec2(-1, 0)},
                                        {Action::Up, Vec2(0, 1)},
                                        {Action::Down, Vec2(0, -1)}}) {
            Game game = diverShooting(rule, rule);
            run(game, 60, {held});
            run(game, 1, {held, Action::Jump});
            for (const char* shot : {".shot.1", ".shot.2"})
                COMPARE_NEAR(length(stateOf(game, shot).velocity - way * 10), 0, 1e-6);
        }
        Game resting = diverShooting(rule);
        run(resting, 30, {Action::Left});
        run(resting, 240);
        run(resting, 1, {Action::Jump});
        COMPARE_NEAR(length(stateOf(resting, ".shot.1").velocity - Vec2(-10, 0)), 0, 1e-6);
    }
};

DABBLE_SUITE(SpawningTest);

} // namespace dabble::test

#include "spawning_test.moc"
