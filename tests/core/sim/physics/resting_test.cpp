#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace dabble::test {

class RestingTest : public QObject {
    Q_OBJECT

    /// Two stacks of three crates, each on a shelf of its own, and a gun that fires all the time.
    static Scenario yard(const QString& rules = {}) {
        Scenario level;
        for (const int x : {0, 20}) {
            level.solid(QString("shelf%1").arg(x), {double(x), -0.5}, {4, 1});
            for (int row = 0; row < 3; ++row)
                level.solid(QString("crate%1_%2").arg(x).arg(row), {double(x), row + 0.5}, {1, 1},
                            "'mass': {}");
        }
        return level.file("prefabs/shot.json", "{'parts': [{'id': 'root', 'collider': {}}]}")
            .add("gun", {0, 30}, {1, 1},
                 "'rules': [{'when': 'timer', 'interval': 0.1, 'actions': [{'kind': 'spawn', "
                 "'prefab': 'shot', 'velocity': [9, 0], 'lifetime': 1}]}]")
            .rules(rules);
    }

    static int awakeIn(const Game& game) {
        const Cast::Indices& bodies = game.cast().dynamics;
        return int(std::count_if(bodies.begin(), bodies.end(),
                                 [&](std::size_t i) { return game.state().entities[i].awake; }));
    }

private slots:
    void whatIsAtRestSleepsThroughRebuildsSpawnsAndEdits() {
        Project project = yard().project();
        Game game(project);
        run(game, 100);
        const Vec2 top = stateOf(game, "crate0_2").position;
        for (int tick = 0; tick < 400; ++tick) {
            if (tick == 200) {
                project.levels.at("main").edit().entities.emplace_back(
                    Entity{.id = "a", .transform = {.position = {9, 9}}, .collider = Collider()});
                game.edit(project);
            }
            run(game, 1);
            QCOMPARE(awakeIn(game), 0);
        }
        QCOMPARE(stateOf(game, "crate0_2").position, top);
    }

    void aSleeperWakesWhenItsSupportGoes() {
        const QString later =
            "{'when': 'timer', 'interval': 5, 'actions': [{'target': 'shelf0', %1}]}";
        for (const char* action :
             {"'kind': 'remove'",
              "'kind': 'set_property', 'property': 'transform.position', 'value': [9, 9]",
              "'kind': 'set_property', 'property': 'transform.size', 'value': [4, 0.01]"}) {
            Game game(yard(later.arg(action)).project());
            run(game, 320);
            QVERIFY(stateOf(game, "crate0_2").position.y < 2.1);
            QCOMPARE(awakeIn(game), 3);
        }
        Project project = yard().project();
        Game game(project);
        run(game, 300);
        std::erase_if(project.levels.at("main").edit().entities,
                      [](const Shared<Entity>& entity) { return entity->id == "shelf0"; });
        game.edit(project);
        run(game, 20);
        QVERIFY(stateOf(game, "crate0_2").position.y < 2.1);
        QCOMPARE(awakeIn(game), 3);
    }

    void aSleeperIsPushedByWhatReachesIt() {
        for (const char* pusher : {"'path': {'speed': 4, 'points': [[-30, 0.6], [9, 0.6]]}",
                                   "'mass': {'kg': 9}, 'patrol': {'speed': 4}"}) {
            Game game(yard()
                          .solid("walk", {-22, -0.5}, {40, 1})
                          .solid("pusher", {-30, 0.6}, {1, 1}, pusher)
                          .project());
            run(game, 420);
            QCOMPARE(stateOf(game, "crate0_0").position.x < 0.01, true);
            run(game, 60);
            QVERIFY(stateOf(game, "crate0_0").position.x > 0.02);
            QVERIFY(!stateOf(game, "crate20_0").awake);
        }
    }

    void fallingAsleepAndWakingIsNoNewCollision() {
        Game game(Scenario()
                      .floor()
                      .player({-30, 0})
                      .solid("crate", {0, 1}, {1, 1},
                             "'mass': {'kg': 900}, 'rules': [{'when': 'collision', 'tag': 'floor', "
                             "'actions': [{'kind': 'add_to_variable', 'variable': 'n'}]}]")
                      .project());
        run(game, 400, {Action::Right});
        QCOMPARE(variableOf(game, "n"), 1.0);
    }

    void aBodyThatIsStillAtTheTopOfItsArcFallsAgain() {
        Game game(Scenario()
                      .file("prefabs/ball.json",
                            "{'parts': [{'id': 'root', 'collider': {}, 'mass': {}}]}")
                      .rules("{'when': 'start', 'actions': [{'kind': 'spawn', 'prefab': 'ball', "
                             "'velocity': [0, 10]}]}")
                      .project());
        run(game, 60);
        // Gravity acts before each move, so n steps fall by g n (n + 1) / 2 steps squared.
        COMPARE_NEAR(stateOf(game, ".ball.1").position.y, 10 - 30.0 * 60 * 61 / 2 / 3600, 1e-9);
    }

    void aFloatingCrateComesToRestAndSleeps() {
        Game game(Scenario()
                      .add("pool", {0, -5}, {20, 10}, "'liquid': {}")
                      .solid("crate", {0, 1}, {1, 1}, "'mass': {}")
                      .project());
        run(game, 900);
        QCOMPARE(awakeIn(game), 0);
        COMPARE_NEAR(stateOf(game, "crate").position.y, Buoyancy().waterline - 0.5, 1e-6);
    }
};

DABBLE_SUITE(RestingTest);

} // namespace dabble::test

#include "resting_test.moc"
