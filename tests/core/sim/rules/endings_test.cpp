#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace dabble::test {

class EndingsTest : public QObject {
    Q_OBJECT

    /// The tick on which a body that starts at rest has fallen `distance` under a gravity of 30.
    static int ticksToFall(double distance) {
        return int(std::sqrt(2 * distance / 30) * ticksPerSecond);
    }

    static Project beside(const std::function<void(Level&)>& change) {
        Project project = Scenario()
                              .solid("ledge", {20, -4.5}, {4, 1})
                              .player({0, -0.75})
                              .solid("crate", {5, 0}, {1, 1}, "'mass': {}")
                              .project();
        change(project.levels.at("main").edit());
        return project;
    }

private slots:
    void fallingPastEverythingKillsAPlayerAndRemovesTheRest() {
        for (const double margin : {Level().killPlaneMargin, 3.0}) {
            Game game(beside([&](Level& level) { level.killPlaneMargin = margin; }));
            run(game, ticksToFall(5 + margin) - 1);
            QVERIFY(!playerOf(game).isDead() && game.cast().indexOf("crate"));
            run(game, 4);
            QCOMPARE(playerOf(game).player.deathCause, DeathCause::Fell);
            QVERIFY(playerOf(game).isDead() && !game.cast().indexOf("crate"));
            run(game, int(ticksIn(Player().respawnDelay)) + 3);
            QVERIFY(!playerOf(game).isDead() && playerOf(game).position.y > -1);
        }
    }

    void theKillPlaneFollowsGravityAndTilesAndCanBeSwitchedOff() {
        Game off(beside([](Level& level) { level.killPlane = false; }));
        run(off, 600);
        QVERIFY(playerOf(off).position.y < -500 && off.cast().indexOf("crate"));

        Game sideways(beside([](Level& level) { level.gravity = {30, 0}; }));
        run(sideways, ticksToFall(22 + 32 - 5) - 1);
        QVERIFY(sideways.cast().indexOf("crate"));
        run(sideways, 4);
        QVERIFY(!sideways.cast().indexOf("crate"));

        Game tiled(beside([](Level& level) {
            Layer layer{.name = "far"};
            layer.grid.set(90, 99, Cell(0));
            level.layers.emplace_back(layer);
        }));
        run(tiled, ticksToFall(100 + 32) - 1);
        QVERIFY(tiled.cast().indexOf("crate"));
        run(tiled, 4);
        QVERIFY(!tiled.cast().indexOf("crate"));
    }

    void groundThatARuleSpawnsCountsAsPartOfTheLevel() {
        Game game(Scenario()
                      .player({})
                      .file("prefabs/net.json", "{'parts': [{'id': 'root', 'collider': {}}]}")
                      .rules("{'when': 'start', 'actions': [{'kind': 'spawn', 'prefab': 'net', "
                             "'offset': [0, -100]}]}")
                      .project());
        run(game, 240);
        COMPARE_NEAR(feetOf(game), -99.5, 0.01);
    }

    void solidShotsDoNotPushTheKillPlaneAway() {
        for (const char* velocity : {"[9, 0]", "[0, -90]"}) {
            Game game(
                Scenario()
                    .file("prefabs/shot.json", "{'parts': [{'id': 'root', 'collider': {}}]}")
                    .player(
                        {0, -0.75},
                        QString("'rules': [{'when': 'timer', 'interval': 0.2, 'actions': [{'kind': "
                                "'spawn', 'prefab': 'shot', 'offset': [2, 0], 'velocity': %1}]}]")
                            .arg(velocity))
                    .project());
            run(game, ticksToFall(0.75 + 32) + 4);
            QVERIFY(playerOf(game).isDead());
        }
    }

    void aSpawnedLiftTakesItsRiderPastTheKillPlane() {
        Game game(Scenario()
                      .player({})
                      .file("prefabs/lift.json", "{'parts': [{'id': 'root', 'collider': {}}]}")
                      .rules("{'when': 'start', 'actions': [{'kind': 'spawn', 'prefab': 'lift', "
                             "'offset': [0, -0.5], 'velocity': [0, -6]}]}")
                      .project());
        run(game, 600);
        COMPARE_NEAR(feetOf(game), -60, 0.05);
    }

    void aWinOrALossStandsUntilANewGame() {
        for (const auto& [first, second, outcome] :
             {std::tuple("win", "lose", Outcome::Won), {"lose", "win", Outcome::Lost}}) {
            const auto doing = [](const QString& action, const QString& kind) {
                return QString(
                           "{'when': 'input_action', 'action': '%1', 'actions': [{'kind': '%2'}]}")
                    .arg(action, kind);
            };
            Game game(Scenario()
                          .rules(doing("up", first))
                          .file("project.dabble", "{'win_level': 'end', 'lose_level': 'end'}")
                          .file("levels/end.json",
                                "{'entities': [{'id': 'p', 'mass': {}, 'player': {'respawns': "
                                "false}, 'rules': [" +
                                    doing("down", second) + "," + doing("boost", "new_game") +
                                    "]}]}")
                          .project());
            run(game, 5, {Action::Up});
            run(game, 5, {Action::Down});
            run(game, 300);
            QCOMPARE(playerOf(game).player.deathCause, DeathCause::Fell);
            QCOMPARE(game.state().session.outcome, outcome);
            run(game, 1, {Action::Boost});
            QCOMPARE(game.state().session.outcome, Outcome::Playing);
        }
    }
};

DABBLE_SUITE(EndingsTest);

} // namespace dabble::test

#include "endings_test.moc"
