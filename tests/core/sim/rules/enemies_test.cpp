#include "core/sim/movement/motions.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace dabble::test {

class EnemiesTest : public QObject {
    Q_OBJECT

    using enum Action;

    static Scenario armed(const QString& shot = {}) {
        return Scenario()
            .file("project.dabble", "{'variables': [{'name': 'bullets', 'start': 3}]}")
            .file("prefabs/shot.json",
                  "{'parts': [{'id': 'root', 'transform': {'size': [0.25, 0.25]}, 'hazard': "
                  "{'spent': true, 'inset': 0, 'knockback': 0}" +
                      shot + "}]}");
    }
    static std::vector<EntityState> shotsOf(const Game& game) {
        std::vector<EntityState> shots;
        for (const std::size_t index : game.cast().withTag("shot"))
            shots.push_back(game.state().entities[index]);
        return shots;
    }
    static Move moveOf(const Game& game) { return stateOf(game, "c").activity.move; }

private slots:
    void aChaserNoticesOnlyWhatIsInRangeAndInSight() {
        for (const auto& [distance, hasWall, needsSight, notices] :
             {std::tuple(5.5, false, true, true),
              {6.5, false, true, false},
              {5.5, true, true, false},
              {5.5, true, false, true}}) {
            Scenario scenario = Scenario()
                                    .floor()
                                    .player({distance, 0})
                                    .solid("c", {0, 0.5}, {1, 1},
                                           QString("'mass': {}, 'chaser': {'needs_sight': %1}")
                                               .arg(needsSight ? "true" : "false"));
            Game game((hasWall ? scenario.solid("wall", {4, 2}, {0.5, 4}) : scenario).project());
            run(game, 30);
            QCOMPARE(moveOf(game) == Move::Chase, notices);
            COMPARE_NEAR(stateOf(game, "c").position.x, notices ? 3 * 0.5 : 0, 0.11);
        }
    }

    void aChaserGivesUpAndGoesHome() {
        Game game(Scenario()
                      .floor()
                      .player({5, 0})
                      .solid("c", {0, 0.5}, {1, 1},
                             "'mass': {}, 'chaser': {'speed': 2, 'give_up_time': 1}")
                      .project());
        while (playerOf(game).position.x - stateOf(game, "c").position.x < 9)
            run(game, 1, {Right});
        run(game, 55, {Right});
        QCOMPARE(moveOf(game), Move::Chase);
        run(game, 10, {Right});
        QCOMPARE(moveOf(game), Move::GoHome);
        COMPARE_NEAR(stateOf(game, "c").velocity.x, -1.5, 0.01);
        run(game, 240);
        QCOMPARE(moveOf(game), Move::None);
        COMPARE_NEAR(stateOf(game, "c").position.x, 0, 0.16);
    }

    void aWalkerStopsAtAnEdgeAndJumpsAStep() {
        Game edge(Scenario()
                      .solid("left", {0, -0.5}, {4, 1})
                      .solid("right", {6, -0.5}, {2, 1})
                      .player({5.5, 0})
                      .solid("c", {0, 0.5}, {1, 1}, "'mass': {}, 'chaser': {}")
                      .project());
        run(edge, 180);
        COMPARE_NEAR(stateOf(edge, "c").position.y, 0.5, 0.03);
        Game step(Scenario()
                      .floor()
                      .solid("step", {6, 0.5}, {8, 1})
                      .player({5, 1})
                      .solid("c", {0, 0.5}, {1, 1},
                             "'mass': {}, 'chaser': {'jump_height': 1.5, 'needs_sight': false}")
                      .project());
        run(step, 120);
        QVERIFY(stateOf(step, "c").position.x > 3);
    }

    void aFlierGoesRoundAWallAndASwimmerKeepsToItsPool() {
        Game flier(Scenario()
                       .floor()
                       .player({5, 0})
                       .solid("wall", {2.5, 1.5}, {0.5, 3})
                       .solid("c", {0, 1}, {0.75, 0.75},
                              "'mass': {}, 'chaser': {'travel': 'fly', 'needs_sight': false, "
                              "'keep_distance': 1.5}")
                       .project());
        run(flier, 300);
        COMPARE_NEAR(length(stateOf(flier, "c").position - playerOf(flier).position), 1.5, 0.3);

        Game swimmer(
            Scenario()
                .floor()
                .player({3, 0})
                .add("pool", {0, 2}, {8, 4}, "'liquid': {'default_buoyancy': {'upthrust': 0}}")
                .solid("c", {-2, 2}, {1, 0.5},
                       "'mass': {}, 'chaser': {'travel': 'swim', 'goes_home': false}")
                .project());
        run(swimmer, 30);
        QCOMPARE(moveOf(swimmer), Move::Chase);
        run(swimmer, 300, {Right});
        QVERIFY(playerOf(swimmer).position.x > 10);
        QVERIFY(stateOf(swimmer, "c").position.x > 1 && stateOf(swimmer, "c").position.x < 4);
    }

    void aWeaponKeepsItsRateCountAndSpread() {
        Game game(armed()
                      .add("gun", {}, {1, 1},
                           "'weapons': [{'prefab': 'shot', 'fires': 'always', 'rate': 7, 'count': "
                           "3, 'spread': 0.6, 'angle': 0.2, 'speed': 5, 'lifetime': 99}]")
                      .project());
        run(game, 2);
        const std::vector<EntityState> first = shotsOf(game);
        QCOMPARE(first.size(), 3);
        for (int i = 0; i < 3; ++i) {
            COMPARE_NEAR(angleOf(first[i].velocity), 0.2 - 0.3 + 0.3 * i, 1e-6);
            COMPARE_NEAR(length(first[i].velocity), 5, 1e-6);
        }
        run(game, 596);
        QCOMPARE(shotsOf(game).size(), 3 * 7 * 10);
    }

    void ammunitionRunsOutAndRecoilPushesBack() {
        Game game(armed()
                      .floor()
                      .player({}, "'health': {}, 'weapons': [{'prefab': 'shot', 'fires': "
                                  "'on_action', 'rate': 10, 'ammunition': 'bullets', 'recoil': 3}]")
                      .project());
        run(game, 60, {Boost});
        QCOMPARE(shotsOf(game).size(), 3);
        QCOMPARE(variableOf(game, "bullets"), 0);
        QVERIFY(playerOf(game).position.x < -0.5);
        QCOMPARE(playerOf(game).damage, 0);
    }

    void aimsAreAtTheTargetThePointerOrHoming() {
        Game turret(armed()
                        .floor()
                        .player({-4, 0}, "'health': {}")
                        .solid("gun", {0, 3.75}, {1, 1},
                               "'weapons': [{'prefab': 'shot', 'aim': 'at_target', 'rate': 0.1}]")
                        .project());
        run(turret, 3);
        COMPARE_NEAR(length(shotsOf(turret).at(0).velocity - Vec2(-4, -3) * (8.0 / 5)), 0, 0.05);
        run(turret, 60);
        QCOMPARE(playerOf(turret).damage, 1);

        Game pointed(
            armed()
                .floor()
                .player(
                    {},
                    "'weapons': [{'prefab': 'shot', 'fires': 'on_pointer', 'aim': 'at_pointer'}]")
                .project());
        run(pointed, 5);
        pointed.click({-3, 4.75});
        run(pointed, 2);
        COMPARE_NEAR(length(shotsOf(pointed).at(0).velocity - Vec2(-3, 4) * (8.0 / 5)), 0, 0.05);

        Game homing(
            armed()
                .floor()
                .player({6, 0}, "'health': {}")
                .add("gun", {0, 4}, {1, 1},
                     "'weapons': [{'prefab': 'shot', 'aim': 'homing', 'angle': 1.5, 'turn_rate': "
                     "3, 'speed': 5, 'rate': 0.1, 'range': 20, 'lifetime': 9}]")
                .project());
        run(homing, 2);
        const double heading = angleOf(shotsOf(homing).at(0).velocity);
        run(homing, 20);
        COMPARE_NEAR(heading - angleOf(shotsOf(homing).at(0).velocity), 3 * 20 * secondsPerTick,
                     1e-3);
        run(homing, 240);
        QCOMPARE(playerOf(homing).damage, 1);
    }

    void aShotNeverHitsItsOwnerEvenIfItIsSolid() {
        for (const QString shot : {"", ", 'collider': {}, 'mass': {}"}) {
            Game game(armed(shot)
                          .floor()
                          .player({}, "'health': {}, 'weapons': [{'prefab': 'shot', 'fires': "
                                      "'on_action', 'tag': '.any', 'speed': 14}]")
                          .solid("e", {2, 1}, {1, 2}, "'health': {'points': 5}")
                          .project());
            run(game, 5);
            run(game, 40, {Boost});
            QCOMPARE(playerOf(game).damage, 0);
            COMPARE_NEAR(playerOf(game).position.x, 0, 1e-3);
            QCOMPARE(stateOf(game, "e").damage, 1);
        }
    }

    void aMeleeAttackHurtsOnceInItsPartOfTheSequence() {
        Project project =
            Scenario()
                .floor()
                .player({}, "'sprite': {'name': 'hero'}, 'health': {}, 'weapons': [{'fires': "
                            "'on_action', 'automatic': false, 'sequence': 'slash'}]")
                .add("blade", {1, 0.75}, {1.5, 1},
                     "'parent': 'p', 'hazard': {'sequence': 'slash', 'from': 0.2, 'until': 0.4, "
                     "'knockback': 0}")
                .solid("e", {1.5, 0.5}, {1, 1}, "'health': {'points': 9, 'invulnerability': 0}")
                .project();
        addTestSprite(project, "hero", 12, 24, 2);
        project.sprites["hero"].edit().sequences = {
            {.name = "idle", .steps = {{.frame = 0}}},
            {.name = "slash", .steps = {{.frame = 1, .duration = 0.5}}}};
        Game game(project);
        for (int swings = 0; swings < 2; ++swings) {
            run(game, 70);
            run(game, 11, {Boost});
            QCOMPARE(stateOf(game, "e").damage, swings);
            run(game, 4, {Boost});
            QCOMPARE(stateOf(game, "e").damage, swings + 1);
        }
        QCOMPARE(playerOf(game).damage, 0);
    }

    void bobAndSpinFollowTheirFormulas() {
        Game game(Scenario()
                      .add("b", {2, 3}, {1, 1},
                           "'bob': {'reach': [1, 0.5], 'period': 2, 'phase': 0.25}, 'spin': "
                           "{'turn_rate': 1.5}")
                      .project());
        for (int tick = 1; tick <= 100; ++tick) {
            run(game, 1);
            const double seconds = tick * secondsPerTick;
            const Box box = game.cast().box(0, game.state());
            COMPARE_NEAR(length(box.centre - Vec2(2, 3) - Vec2(1, 0.5) * std::cos(pi * seconds)), 0,
                         1e-4);
            COMPARE_NEAR(wrapAngle(box.rotation - 1.5 * seconds), 0, 1e-4);
        }
    }

    void aFadeAndAFlashKeepTheirTimes() {
        Game game(
            Scenario()
                .add("fades", {}, {1, 1}, "'fade': {'fade_in': 0.5, 'wait': 0.5, 'fade_out': 1}")
                .add("flashes", {}, {1, 1},
                     "'flash': {'autoplay': false, 'off_time': 0.1, 'on_time': 0.2, 'duration': "
                     "0.9}, "
                     "'rules': [{'when': 'input_action', 'actions': [{'kind': 'play_motion'}]}]")
                .project());
        int dimmed = 0;
        for (int tick = 1; tick < 120; ++tick) {
            game.setInput(tick == 20 ? Input().hold(Jump) : Input());
            game.step();
            const double seconds = tick * secondsPerTick;
            COMPARE_NEAR(fadedLookOf(game.cast(), game.state(), 0).tint.a,
                         255 * std::min({seconds / 0.5, 1.0, 2 - seconds}), 1);
            dimmed += fadedLookOf(game.cast(), game.state(), 1).tint.a == 0 ? 1 : 0;
        }
        COMPARE_NEAR(dimmed * secondsPerTick, 3 * 0.1, 0.02);
        run(game, 3);
        QVERIFY(!game.cast().indexOf("fades") || stateOf(game, "fades").removed);
    }
};

DABBLE_SUITE(EnemiesTest);

} // namespace dabble::test

#include "enemies_test.moc"
